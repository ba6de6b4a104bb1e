// Operations on whole syntax trees.
#pragma once

#include <algorithm>

#include "grammar/syntax.hpp"

namespace muster {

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
