#include "grammar/ast/view.hpp"

#include "grammar/tree.hpp"

namespace muster::ast {

const Node& View::child(std::size_t index) const { return children_of(*node_).at(index); }

const Node* View::optional_child(std::size_t index) const {
  const NodeList rest = positional(index);
  return rest.empty() || rest.front().is(Syntax::missing) ? nullptr : &rest.front();
}

NodeList View::positional(std::size_t skipped) const {
  NodeList nodes = children_of(*node_);
  while (!nodes.empty() && nodes.back().is(Syntax::clause)) nodes = nodes.first(nodes.size() - 1);
  return skipped < nodes.size() ? nodes.subspan(skipped) : NodeList();
}

const Node* View::clause(std::string_view keyword) const { return find_clause(*node_, keyword); }

const Node* View::part(std::string_view keyword) const {
  const NodeList all = parts(keyword);
  return all.empty() ? nullptr : &all.front();
}

NodeList View::parts(std::string_view keyword) const {
  const Node* found = clause(keyword);
  return found != nullptr ? children_of(*found) : NodeList();
}

}  // namespace muster::ast
