// Views of the declarations that say how a game goes on, ends, and is scored and reported.
#pragma once

#include "grammar/ast/declarations.hpp"
#include "grammar/ast/expressions.hpp"

namespace muster::ast {

/// `NAME: 1..10` or `NAME: Enum`
struct Counter : ViewOf<Syntax::counter> {
  [[nodiscard]] const Node& values() const { return child(0); }
  /// The number in `every 7 days`, or null.
  [[nodiscard]] const Node* stride() const { return part("every"); }
};

/// `calendar { counters; from first to last; date text }`
struct Calendar : DeclarationOf<Syntax::calendar> {
  [[nodiscard]] ListOf<Counter> counters() const { return members_that_are<Counter>(); }
  [[nodiscard]] const Node* date() const { return part("date"); }
  /// Values of some of the counters.
  [[nodiscard]] NodeList first() const { return parts("from"); }
  [[nodiscard]] NodeList last() const { return parts("to"); }
};

/// `NAME when … unless …`
struct TurnLine : ViewOf<Syntax::line> {
  [[nodiscard]] const Node* when() const { return part("when"); }
  [[nodiscard]] const Node* unless() const { return part("unless"); }
};

/// `if condition { … }` in a turn, whose members are lines and groups
struct PhaseGroup : DeclarationOf<Syntax::group> {
  [[nodiscard]] const Node& condition() const { return child(0); }
};

/// `turn { … }`, whose members are lines and groups
struct Turn : DeclarationOf<Syntax::turn> {};

/// `phase NAME { … }`
struct Phase : ViewOf<Syntax::phase> {
  [[nodiscard]] const Node& block() const { return child(0); }
};

/// `setup { … }`
struct Setup : ViewOf<Syntax::setup> {
  [[nodiscard]] const Node& block() const { return child(0); }
};

/// `always "NAME" when tested condition`
struct Always : ViewOf<Syntax::always> {
  [[nodiscard]] bool is_only_for_tests() const { return has("tested"); }
  [[nodiscard]] const Node& condition() const { return child(0); }
};

/// `end when condition won by winners`
struct Ending : ViewOf<Syntax::ending> {
  [[nodiscard]] const Node& condition() const { return child(0); }
  [[nodiscard]] const Node* winners() const { return part("won"); }
};

/// `"label" points`, after `then` if it breaks ties
struct ScoreLine : ViewOf<Syntax::line> {
  [[nodiscard]] bool breaks_ties() const { return has("then"); }
  [[nodiscard]] const Node& label() const { return child(0); }
  [[nodiscard]] const Node& points() const { return child(1); }
};

/// `score NAME: type where … { … }`
struct Score : DeclarationOf<Syntax::score> {
  [[nodiscard]] const Node* type() const { return part("type"); }
  [[nodiscard]] const Node* where() const { return part("where"); }
  [[nodiscard]] ListOf<ScoreLine> lines() const { return members_that_are<ScoreLine>(); }
};

/// `measure "NAME" quantity`
struct Measure : ViewOf<Syntax::measure> {
  /// An expression, or an `on` with no block.
  [[nodiscard]] const Node& quantity() const { return child(0); }
  [[nodiscard]] bool counts_events() const { return quantity().is(Syntax::on); }
};

/// `report "NAME" for row in XS { columns }`, the same with `chart`, or `map NAME for …`
struct Report : DeclarationOf<Syntax::view> {
  [[nodiscard]] bool is_map() const { return has("map"); }
  [[nodiscard]] bool is_chart() const { return has("chart"); }
  [[nodiscard]] Generator row() const { return {child(0)}; }
  [[nodiscard]] Comprehension comprehension() const { return {node()}; }
  [[nodiscard]] ListOf<Pair> columns() const { return members_that_are<Pair>(); }
};

/// `map NAME "file"`
struct MapFile : ViewOf<Syntax::map_file> {
  /// A piece.
  [[nodiscard]] const Node& file() const { return child(0); }
};

/// `map key { "word": "look" }`
struct MapKey : DeclarationOf<Syntax::map_key> {
  /// Each is two pieces.
  [[nodiscard]] ListOf<Pair> entries() const { return members_that_are<Pair>(); }
};

}  // namespace muster::ast
