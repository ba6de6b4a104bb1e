// A compiled campaign: its schema and its bytecode. It never changes once it is compiled, so any number
// of engines and threads may share one. What is compiled later goes in an Overlay.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "program/bytecode.hpp"
#include "program/forms.hpp"
#include "program/schema.hpp"
#include "program/seat_holder.hpp"

namespace muster {

struct Phase : Declared {
  FunctionId function = absent;   ///< with its start and end triggers
  FunctionId condition = absent;  ///< function to whether it takes place this turn
  std::vector<OrderId> orders;    ///< those that it may collect, however deep in its calls
  /// The same, as they run. Those of one batch run as they are written.
  std::vector<std::vector<OrderId>> batches;
  std::vector<QuestionId> questions;  ///< those that it may ask
};

namespace learning {
struct Policy;
}

struct Bot : Declared {
  std::shared_ptr<const learning::Policy> policy;  ///< what it has learnt, if anything
  std::vector<PhaseId> planned;  ///< the phases in which plans of its own take the place of that
};

struct Seating {
  KindId kind = absent;
  std::vector<ThingId> things;  ///< the data's sides; a side's index here is its number everywhere
  std::vector<Word> handles;    ///< of the same
  int fewest = 0;
  int most = 0;
  int usual = 0;
  std::optional<SeatHolder> unplayed_bot;  ///< plays the sides with no seat; without one they are left out
  bool named_by_player = false;
  bool is_open = false;          ///< to newcomers in mid-game
  FunctionId bring_in = absent;  ///< function of a side
};

/// A line of the score, a measure or an invariant.
struct Figure : Declared {
  FunctionId function = absent;
  bool breaks_ties = false;
  bool counts_hidden = false;  ///< it goes through a hidden kind, so another side would get it wrong
};

struct Column {
  std::string name;
  FunctionId function = absent;  ///< from the reader and a row
};

/// A `report`, `map` or `chart` declaration. The reader is a side, or none for the public and the umpire.
struct View : Declared {
  enum class Role : std::uint8_t { report, map, chart };
  Role role = Role::report;
  FunctionId rows = absent;  ///< function from the reader to a list
  std::vector<Column> columns;
};

struct Scenario : Declared {
  FunctionId function = absent;
  std::vector<std::pair<GlobalId, Word>> settings;  ///< global and value
  int players = absent;
  bool seeded = false;
  std::vector<std::string> amendments;  ///< the files of its `amend`s, by their names in the bundle
};

/// Something that a campaign's tests, or its simulated games, should reach.
struct CoveragePoint {
  /// Only tests count refusals. Only simulations count questions, and actions: procedures and plain rolls.
  enum class Sort : std::uint8_t { order, row, hook, refusal, question, action };
  Sort sort = Sort::hook;
  std::string what;  ///< as "row 4..5 of table Sea"
  Span span;
  std::string name;  ///< of the order, or of a row's table
};

struct Program {
  std::string title;
  const Sources* sources = nullptr;

  TypeTable types;
  std::vector<Declared> resources;
  std::vector<Enumeration> enumerations;
  std::vector<Record> records;
  IndexVector<KindId, Kind> kinds;
  IndexVector<FieldId, Field> fields;
  IndexVector<RelationId, Relation> relations;
  IndexVector<EffectId, Effect> effects;
  IndexVector<DeckId, Deck> decks;
  IndexVector<GlobalId, Global> globals;
  IndexVector<ThingId, Thing> things;
  IndexVector<FactId, Fact> facts;  ///< those that the rules name, then all others that a decree could reveal
  std::size_t named_facts = 0;
  Seating seating;

  IndexVector<PhaseId, Phase> phases;  ///< in the order of the turn
  IndexVector<OrderId, Order> orders;
  IndexVector<QuestionId, Question> questions;
  std::vector<SheetCondition> conditions;
  std::vector<Synonyms> synonyms;
  IndexVector<BotId, Bot> bots;
  std::vector<BotId> ranked_bots;  ///< those of a variant or of house rules before those of its base

  std::vector<Figure> score;  ///< functions of a side
  const Type* score_type = int_type;
  FunctionId contends = absent;  ///< function from a side to whether it can win
  std::vector<Figure> measures;
  std::vector<View> views;
  bool has_headlines = false;  ///< whether any message is said `as headline`
  bool reads_today = false;
  Word earliest_date = none;  ///< of those that the rules name
  std::vector<Scenario> scenarios;
  std::vector<CoveragePoint> coverage;

  // The functions by which the engine runs a game.
  FunctionId fill_world = absent;  ///< gives the data's things and the states their first values
  FunctionId setup = absent;
  std::vector<FunctionId> setup_blocks;  ///< what `setup` calls, in order
  FunctionId after_phase = absent;       ///< ends effects by their `until`, and the game by `end when`
  FunctionId check_invariants = absent;
  FunctionId test_invariants = absent;  ///< those too that are checked only `when tested`
  FunctionId end_turn = absent;         ///< expires effects and ticks the calendar, or ends the game
  FunctionId date = absent;
  FunctionId carry_letter = absent;  ///< from sender, receiver and words; absent if letters arrive at once

  std::vector<std::string> texts;
  IndexVector<FunctionId, Function> functions;

  [[nodiscard]] SeatHolder usual_bot() const {
    return ranked_bots.empty() ? random_bot : SeatHolder(ranked_bots.front());
  }
  [[nodiscard]] bool is_a(KindId kind, KindId ancestor) const {
    while (kind != absent && kind != ancestor) kind = kinds[kind].parent;
    return kind != absent;
  }
  /// Null for a thing that was made in play.
  [[nodiscard]] const Thing* data_of(Word thing) const {
    const auto index = static_cast<std::size_t>(serial_of(thing) - 1);
    return index < things.size() ? &things[ThingId(index)] : nullptr;
  }

  /// The field of that kind or of its ancestors, or absent.
  [[nodiscard]] FieldId find_field(KindId kind, std::string_view name) const;
  /// Whether its values may hold lists, records or text.
  [[nodiscard]] bool is_nested(const Type* type) const;
  /// As an author writes it: "list of Town".
  [[nodiscard]] std::string name_of(const Type* type) const;
};

/// The index of the entry with this name, or absent.
template <class Table>
IndexOf<Table> find_named(const Table& table, std::string_view name) {
  for (IndexOf<Table> index{0}; index < std::ssize(table); ++index) {
    if (table[index].name == name) return index;
  }
  return absent;
}

/// A name from the rules as players see it, with spaces for underscores.
std::string spaced(std::string_view name);

}  // namespace muster
