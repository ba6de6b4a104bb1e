#include "grammar/syntax.hpp"

namespace muster {

const Node* Node::clause(std::string_view keyword) const {
  for (const Node& child : children) {
    if (child.is(Syntax::clause) && child.text == keyword) return &child;
  }
  return nullptr;
}

const Node* Node::part(std::string_view keyword) const {
  const std::vector<Node>& all = parts(keyword);
  return all.empty() ? nullptr : &all.front();
}

const std::vector<Node>& Node::parts(std::string_view keyword) const {
  static const std::vector<Node> nothing;
  const Node* found = clause(keyword);
  return found != nullptr ? found->children : nothing;
}

std::vector<const Node*> Node::positional() const {
  std::vector<const Node*> result;
  for (const Node& child : children) {
    if (!child.is(Syntax::clause)) result.push_back(&child);
  }
  return result;
}

std::string Node::note(std::string_view name) const {
  for (const Node& each : notes) {
    if (each.text == name) return each[0].text;
  }
  return {};
}

}  // namespace muster
