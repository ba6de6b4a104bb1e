// Views of a file, of the lines that bring in other files, and of the changes that a variant makes. A
// `language` and a `use` are only their nodes' text.
#pragma once

#include "grammar/ast/expressions.hpp"
#include "grammar/ast/routines.hpp"

namespace muster::ast {

struct File : ViewOf<Syntax::file> {
  [[nodiscard]] NodeList declarations() const { return positional(); }
};

/// `campaign "NAME" extends "base"`
struct Campaign : ViewOf<Syntax::campaign> {
  /// A piece, or null.
  [[nodiscard]] const Node* base() const { return part("extends"); }
};

/// `data "NAME" as Kind numbered ignoring headings { layout }`
struct Data : DeclarationOf<Syntax::data> {
  [[nodiscard]] const Node* kind() const { return part("as"); }
  [[nodiscard]] bool is_numbered() const { return has("numbered"); }
  /// Names and pieces.
  [[nodiscard]] NodeList ignored() const { return parts("ignoring"); }
  [[nodiscard]] bool is_grid() const { return has("body"); }
  /// Each is a name, and a name or a piece.
  [[nodiscard]] ListOf<Pair> layout() const { return members_that_are<Pair>(); }
};

/// `extend declaration` or `replace declaration`
struct Variation : ViewOf<Syntax::extend, Syntax::replace> {
  [[nodiscard]] bool extends() const { return node().is(Syntax::extend); }
  [[nodiscard]] const Node& declaration() const { return child(0); }
};

/// `replace table NAME row …`
struct RowReplacement : ViewOf<Syntax::replace_row> {
  [[nodiscard]] Row row() const { return {child(0)}; }
};

/// `insert line before neighbour`, or the same with `after`
struct Insertion : ViewOf<Syntax::insert> {
  [[nodiscard]] const Node& line() const { return child(0); }
  [[nodiscard]] bool is_before() const { return has("before"); }
  [[nodiscard]] const Node& neighbour() const { return *part(is_before() ? "before" : "after"); }
};

/// `remove keyword target "label"`
struct Removal : DeclarationOf<Syntax::remove> {
  [[nodiscard]] const std::string& keyword() const { return name(); }
  /// A name, a piece, or null.
  [[nodiscard]] const Node* target() const { return part("name"); }
  [[nodiscard]] std::string target_name() const { return has("name") ? target()->text : ""; }
};

}  // namespace muster::ast
