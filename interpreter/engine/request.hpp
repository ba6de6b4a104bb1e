// What a paused engine needs. The desk, a transcript, a scenario and the odds calculator differ only
// in how they reply.
#pragma once

#include <string>
#include <vector>

#include "engine/viewer.hpp"
#include "program/dice.hpp"

namespace muster {

/// An order that may be given, with the values of the first parameters, which the rules supply.
struct Offer {
  OrderId order = absent;
  std::vector<Word> supplied;
};

/// An order as a player wrote it. Its names are resolved when it runs.
struct WrittenOrder {
  OrderId order = absent;
  std::string text;
};

enum class RequestType : std::uint8_t { orders, answer, dice, card, pick };

struct Request {
  int id = 0;  ///< counts from 1 in each turn, so it betrays others' requests: do not show it to a side
  RequestType type = RequestType::answer;
  Viewer side = the_umpire;
  std::string label;   ///< the question's name, the phase, or what is rolled or drawn for
  std::string prompt;  ///< of a question; or what a roll or a card is for, in words

  std::vector<Offer> offers;  ///< the orders collected, or a question's `meanwhile`
  bool single = false;        ///< one order or a pass is wanted
  bool is_compulsory = false;
  bool is_on_arrival = false;  ///< it is single too, and its order runs without waiting for the others
  bool awaits_date = false;    ///< a pass does not close it, since the game would get ahead of the real date
  QuestionId question = absent;
  std::vector<Word> context;  ///< the question's arguments
  Dice dice;
  DeckId deck = absent;
  std::vector<Word> choices;  ///< the cards that may come, or what `random` picks from
  Word outcomes = 0;          ///< of a card or pick, all equally likely; a shuffle's step has no choices

  /// A reply stays here, and can be replaced, until the rules go on.
  bool replied = false;
  bool defaulted = false;
  std::vector<Word> values;
  std::vector<WrittenOrder> orders;

  [[nodiscard]] bool is_chance() const {
    return type == RequestType::dice || type == RequestType::card || type == RequestType::pick;
  }
};

}  // namespace muster
