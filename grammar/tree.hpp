// The syntax tree by position and by keyword, for the parser, the views, the formatter and variants. All
// other code reads it through the views in ast/.
#pragma once

#include <algorithm>
#include <string_view>

#include "grammar/syntax.hpp"

namespace muster {

struct ChildAccess {
  static std::vector<Node>& of(Node& node) { return node.children.nodes_; }
  static const std::vector<Node>& of(const Node& node) { return node.children.nodes_; }
};

inline std::vector<Node>& children_of(Node& node) { return ChildAccess::of(node); }
inline const std::vector<Node>& children_of(const Node& node) { return ChildAccess::of(node); }

/// The clause with this keyword, or null.
inline const Node* find_clause(const Node& node, std::string_view keyword) {
  for (const Node& child : node.children) {
    if (child.is(Syntax::clause) && child.text == keyword) return &child;
  }
  return nullptr;
}

/// Whether two trees say the same, wherever and however they were laid out.
inline bool same_tree(const Node& a, const Node& b) {
  return a.kind == b.kind && a.text == b.text &&
         std::equal(a.children.begin(), a.children.end(), b.children.begin(), b.children.end(), same_tree) &&
         std::equal(a.notes.begin(), a.notes.end(), b.notes.begin(), b.notes.end(), same_tree);
}

/// Calls `visit` on a node and then on all below it, leaving out notes.
template <typename Visit>
void for_each_node(const Node& node, const Visit& visit) {
  visit(node);
  for (const Node& child : node.children) for_each_node(child, visit);
}

}  // namespace muster
