// The values that need no game to read: numbers, yes and no, dice.
#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "game/sheets/values/names.hpp"
#include "program/program.hpp"

namespace muster::sheets {

/// A prefix in the line, and the name that it stands for.
using Expansion = std::pair<std::string_view, std::string>;

/// What a phrase was read as.
struct Parsed {
  Word value = none;
  std::string error;
  /// The costly end of the error. Most failed readings lose to another, so it is made only by `why`.
  std::function<std::string()> advice;
  std::string doubt;                    ///< why it would fail as things stand, though it may not when it runs
  bool known = true;                    ///< if not, the text is good but has no value until it runs
  bool picks_a_namesake = false;        ///< by number, which a description of the value would lose
  Likeness likeness = Likeness::exact;  ///< of its loosest name
  std::vector<Expansion> expansions;

  static Parsed failure(std::string why) { return {.error = std::move(why)}; }
  [[nodiscard]] bool failed() const { return !error.empty(); }
  /// The whole error. The reader must still be there.
  [[nodiscard]] std::string why() const { return advice ? error + advice() : error; }
  /// Takes on everything of a part but its value, which it gives.
  Word absorb(const Parsed& part);
};

/// Any whole number, in figures or as a small word.
Parsed parse_number(Phrase phrase);
Parsed parse_number(Phrase phrase, Word low, Word high);
Parsed parse_truth(Phrase phrase);
Parsed parse_dice(Phrase phrase);
Parsed parse_decimal(Phrase phrase);
Parsed parse_date(Phrase phrase);
/// The one entry of a match, or else an error without advice. `what` is a kind's name.
Parsed parse_match(Phrase phrase, const NameMatch& alike, std::string_view what);
/// The same for a search among a few names, with the advice made at once.
Parsed parse_name(Phrase phrase, std::span<const Nameable> among, std::string_view what);

/// "a number from 1 to 3"
std::string number_between(Word low, Word high);

}  // namespace muster::sheets
