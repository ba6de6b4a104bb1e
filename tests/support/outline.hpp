// Syntax trees and diagnostics as short text, for tests to compare.
#pragma once

#include <fmt/core.h>

#include <sstream>
#include <string>
#include <vector>

#include "grammar/syntax.hpp"
#include "support/diagnostic.hpp"

namespace muster {

inline const std::string& name_of(Syntax kind) {
  static const std::vector<std::string> names = [] {
    std::istringstream list(
        "file error missing clause note named_type range_type optional_type list_type bag_type map_type "
        "number decimal percent rounded dice pool text piece name list pair unary binary divide range "
        "conditional amount field optional_field index call query generator key path roll draw ask create "
        "block let var assign branch loop each rescue jump say mark gains pays charge apply lift destroy "
        "rename link unlink discard reshuffle standing raise reveal forget collect unseal give finish script "
        "writes run skip amend expect told parameter member row line group "
        "counter pattern require limit price asks plan offered reply guess learnt_order learnt_answer "
        "language campaign use data setting "
        "state resource enumeration record kind relation deck calendar turn phase setup always ending score "
        "measure value procedure named_dice table modify effect event on forbid order question condition "
        "synonyms letters bot view map_file map_key "
        "scenario chapter section contents remark extend replace replace_row insert remove");
    std::vector<std::string> words;
    for (std::string word; list >> word;) words.push_back(word);
    return words;
  }();
  return names.at(static_cast<std::size_t>(kind));
}

inline std::string outline(const Children& nodes);

/// `kind'text(child child {clause child})`, with names and numbers bare and pieces in quotes.
inline std::string outline(const Node& node) {
  if (node.is(Syntax::name) || node.is(Syntax::number)) return node.text;
  if (node.is(Syntax::piece)) return '"' + node.text + '"';
  const std::string children = outline(node.children);
  if (node.is(Syntax::clause)) return '{' + node.text + (children.empty() ? "" : " ") + children + '}';
  return name_of(node.kind) + (node.text.empty() ? "" : "'") + node.text +
         (children.empty() ? "" : '(' + children + ')');
}

inline std::string outline(const Children& nodes) {
  std::string text;
  for (const Node& node : nodes) text += (text.empty() ? "" : " ") + outline(node);
  return text;
}

/// A line of `line:column message` for each.
inline std::string listed(const Diagnostics& diagnostics, const Sources& sources) {
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics.sorted()) {
    const Position at = sources.position(diagnostic.labels.front().span);
    text += fmt::format("{}:{} {}\n", at.line, at.column, diagnostic.message);
  }
  return text;
}

}  // namespace muster
