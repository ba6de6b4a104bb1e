// The changes that a variant makes inside one declaration's tree. Each either applies or reports
// why not and leaves the target as it was.
#pragma once

#include <optional>

#include "grammar/ast/files.hpp"
#include "support/diagnostic.hpp"

namespace muster {

/// Takes a file apart.
std::vector<Node> declarations_in(Node file);
/// The declaration within an `extend` or a `replace`, with the notes that were written before that word.
Node declaration_in(Node variation);

/// Adds the members of `addition`, whose other clauses override the target's.
void extend(Node& target, const Node& addition, Diagnostics& diagnostics);

/// A replaced setting or state keeps its type and secrecy unless it gives new ones.
void inherit(Node& replacement, const Node& old);
/// A replacement with no prose keeps the old. Gives whether it did.
bool inherit_prose(Node& replacement, const Node& old);
/// Moves the prose of an `extend`, `insert`, `remove` or `data` to a declaration of its own, if it has any.
/// One that adds rules to an order, question or effect with no word of them leaves an empty remark.
std::optional<Node> take_remark(Node& change);

void replace_row(Node& table, ast::RowReplacement change, const Sources& sources, Diagnostics& diagnostics);
void insert_phase(Node& turn, ast::Insertion insertion, Diagnostics& diagnostics);
void drop_phase(Node& turn, const std::string& phase);

/// A removed chapter stays as `chapter none`, so that its rules join no other. False for any other
/// declaration.
bool silence_chapter(Node& declaration);

}  // namespace muster
