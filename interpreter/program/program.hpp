// A compiled campaign: its schema and its bytecode. It never changes once it is compiled, so any number
// of engines and threads may share one. What is compiled later goes in an Overlay.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "program/bytecode.hpp"
#include "program/forms.hpp"
#include "program/schema.hpp"

namespace muster {

struct Phase : Declared {
  int function = absent;    ///< with its start and end triggers
  int condition = absent;   ///< function to whether it takes place this turn
  std::vector<int> orders;  ///< those that it may collect, however deep in its calls
};

struct Bot : Declared {};
/// Seats that are not one of Program::bots.
inline constexpr int person = -1;
inline constexpr int random_bot = -2;
inline constexpr int default_bot = -3;  ///< gives no orders and takes every default

struct Seating {
  int kind = absent;
  std::vector<int> things;  ///< the data's sides; a side's index here is its number everywhere
  int fewest = 0;
  int most = 0;
  int usual = 0;
  int unplayed_bot = absent;  ///< plays the sides with no seat; if absent they are left out
  bool named_by_player = false;
};

/// A line of the score, a measure or an invariant.
struct Figure : Declared {
  int function = absent;
  bool breaks_ties = false;
  bool counts_hidden = false;  ///< it goes through a hidden kind, so another side would get it wrong
};

struct Column {
  std::string name;
  int function = absent;  ///< from the reader and a row
};

/// A `report` or `map` declaration. The reader is a side, or none for the public and the umpire.
struct View : Declared {
  bool is_map = false;
  int rows = absent;  ///< function from the reader to a list
  std::vector<Column> columns;
};

struct Scenario : Declared {
  int function = absent;
  std::vector<std::pair<int, Word>> settings;  ///< global and value
  int players = absent;
  bool seeded = false;
};

/// Something that a campaign's tests should reach.
struct CoveragePoint {
  std::string what;  ///< as "row 4..5 of table Sea"
  Span span;
};

struct Program {
  std::string title;
  std::string summary;
  const Sources* sources = nullptr;

  TypeTable types;
  std::vector<Declared> resources;
  std::vector<Enumeration> enumerations;
  std::vector<Record> records;
  std::vector<Kind> kinds;
  std::vector<Field> fields;
  std::vector<Relation> relations;
  std::vector<Effect> effects;
  std::vector<Deck> decks;
  std::vector<Global> globals;
  std::vector<Thing> things;
  std::vector<Fact> facts;  ///< those that the rules name, then all others that a decree could reveal
  Seating seating;

  std::vector<Phase> phases;  ///< in the order of the turn
  std::vector<Order> orders;
  std::vector<Question> questions;
  std::vector<Bot> bots;
  int usual_bot = random_bot;

  std::vector<Figure> score;  ///< functions of a side
  int contends = absent;      ///< function from a side to whether it can win
  std::vector<Figure> measures;
  std::vector<View> views;
  std::vector<Scenario> scenarios;
  std::vector<CoveragePoint> coverage;

  // The functions by which the engine runs a game.
  int fill_world = absent;  ///< gives the data's things and the states their first values
  int setup = absent;
  int after_phase = absent;  ///< ends effects by their `until`, and the game by `end when`
  int check_invariants = absent;
  int end_turn = absent;  ///< expires effects and ticks the calendar, or ends the game
  int date = absent;

  std::vector<std::string> texts;
  std::vector<Function> functions;

  [[nodiscard]] bool is_a(int kind, int ancestor) const;
  /// Null for a thing that was made in play.
  [[nodiscard]] const Thing* data_of(Word thing) const {
    const auto index = static_cast<std::size_t>(serial_of(thing) - 1);
    return index < things.size() ? &things[index] : nullptr;
  }

  /// The field of that kind or of its ancestors, or absent.
  [[nodiscard]] int find_field(int kind, std::string_view name) const;
  /// Whether its values may hold lists, records or text.
  [[nodiscard]] bool is_nested(const Type* type) const;
  /// As an author writes it: "list of Town".
  [[nodiscard]] std::string name_of(const Type* type) const;
};

/// The index of the entry with this name, or absent.
template <class Table>
int find_named(const Table& table, std::string_view name) {
  for (std::size_t i = 0; i < table.size(); ++i) {
    if (table[i].name == name) return static_cast<int>(i);
  }
  return absent;
}

/// A name from the rules as players see it, with spaces for underscores.
std::string spaced(std::string_view name);

}  // namespace muster
