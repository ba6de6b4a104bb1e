// Everything that is ever done to a game is an Input. A game is its configuration and its inputs: the file,
// the history, corrections and transcripts all hold the same ones.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "engine/event.hpp"
#include "game/play/amendment.hpp"
#include "game/play/held_orders.hpp"

namespace muster {
namespace input {

/// Runs until something is needed or the turn ends.
struct Advance {
  bool one_phase = false;  ///< stop at the end of a phase too
  bool operator==(const Advance&) const = default;
};

struct Orders {
  std::string sheet;
  Filing filing;
  bool operator==(const Orders&) const = default;
};

/// Sends a letter at once, without running the game.
struct Post {
  std::string receiver;
  std::string words;
  bool operator==(const Post&) const = default;
};

/// To a question, or to a request for dice or a card.
struct Answer {
  std::string subject;  ///< the request's label; empty for the first that is unanswered
  std::string text;
  int place = 1;  ///< among the speaker's requests of that label
  bool operator==(const Answer&) const = default;
};

/// For all that the speaker is awaited for.
struct Defaults {
  bool operator==(const Defaults&) const = default;
};

struct Decree {
  std::string reason;
  std::string statement;
  bool operator==(const Decree&) const = default;
};

struct Seat {
  enum class Holder : std::uint8_t { player, bot, umpire };
  Holder holder = Holder::umpire;
  std::string name;  ///< of the player or bot; empty for the usual bot
  bool operator==(const Seat&) const = default;
};

struct Dice {
  bool manual = false;
  std::vector<std::string> names;  ///< if any, only these dice, tables and decks are manual
  bool operator==(const Dice&) const = default;
};

struct Reroll {
  std::uint64_t salt = 0;  ///< changes all later rolls
  bool operator==(const Reroll&) const = default;
};

/// Tells rules that read `today` the real date.
struct Today {
  Word date = 0;
  bool operator==(const Today&) const = default;
};

struct Amend {
  RulesPatch patch;
  bool operator==(const Amend&) const = default;
};

using Action =
    std::variant<Advance, Orders, Post, Answer, Defaults, Decree, Seat, Dice, Reroll, Today, Amend>;

}  // namespace input

struct Input {
  input::Action action;
  Viewer from = the_umpire;  ///< the side that it comes from or is about

  template <class Action>
  [[nodiscard]] bool is() const {
    return std::holds_alternative<Action>(action);
  }
  bool operator==(const Input&) const = default;
};

/// An input and what came of it. It lies within one turn.
struct Step {
  int number = 0;  ///< in the game's history, from 1; 0 until it is stored
  int turn = 0;    ///< 0 in setup
  std::string date;
  std::string speaker;  ///< what the input's side was called then; empty for the umpire
  Input input;
  std::vector<Event> events;

  /// Whether the viewer may know of the input. Its events have their own audiences.
  [[nodiscard]] bool shown_to(Viewer viewer) const {
    return viewer == the_umpire || viewer == input.from || input.is<input::Reroll>();
  }
  /// What everyone is told of the input itself. It is not among the events, as older games stored none.
  [[nodiscard]] std::vector<Event> announcements() const {
    if (!input.is<input::Reroll>()) return {};
    const Wording words("The umpire has ordered a re-roll: from here on the dice fall differently");
    return {{.turn = turn, .audience = everyone, .about = Said{words}}};
  }
};

using Steps = std::vector<Step>;

}  // namespace muster
