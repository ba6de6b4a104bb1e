// A line to the arguments of one form. Of the ways to read it, the one with most of the form's own words
// and the fullest names wins; two equally good readings are an error, never a guess.
#pragma once

#include <optional>
#include <vector>

#include "game/sheets/values/values.hpp"

namespace muster::sheets {

struct ParsedArguments : Parsed {
  std::vector<Word> values;  ///< one for each parameter, unless it failed
  bool fits = false;         ///< whether the line has the form's shape, whatever its names
  int literals = 0;
  int progress = 0;       ///< how many parameters were read before one failed
  bool has_text = false;  ///< whether a part was taken as free text, which could have swallowed a mistake
  bool by_labels = false;
  Phrase last_text;  ///< of the parts that any words would fill, the one that stands last
  std::vector<NewName> new_names;
};

/// What the rules have supplied: a form's context, and perhaps its first parameters.
struct Given {
  std::optional<std::vector<Word>> context;  ///< nothing for a question that has not been asked yet
  std::span<const Word> supplied;
};

/// For an order of the reader's speaker. `open` supplies its first arguments, if it is on offer.
Given given_to(const ValueReader& reader, std::span<const Offer> open, OrderId order);

ParsedArguments read_by_patterns(ValueReader& reader, const Form& form, const Given& given, Phrase line);
/// By its patterns or its labels; a single answer needs no label.
ParsedArguments read_answer(ValueReader& reader, const Form& form, const Given& given, Phrase line);

/// As the public one but strictly, with a reader for the request's side at Moment::now. Throws TooMuchToRead.
Reply read_reply(ValueReader& reader, const Request& request, std::string_view text);

enum class Preference : std::uint8_t { first, second, neither };
/// Between two readings of a line. Of two failures, the one that got further explains more.
Preference prefer(const ParsedArguments& first, const ParsedArguments& second);

/// Why the rules would refuse these arguments, as far as the speaker can tell; or empty.
std::string objection_to(ValueReader& reader, const Form& form, std::span<const Word> context,
                         std::span<const Word> values);

/// The line with the names in full.
std::string expanded(std::string_view line, std::vector<Expansion> expansions);

}  // namespace muster::sheets
