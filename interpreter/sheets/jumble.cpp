#include "sheets/jumble.hpp"

#include <algorithm>
#include <set>

#include "sheets/splits.hpp"

namespace muster::sheets {
namespace {

void gather_words(std::span<const PatternPart> parts, std::set<std::string>& words) {
  for (const PatternPart& part : parts) {
    for (const std::string& text : part.words) {
      for (const Token& token : tokens_of(text)) words.insert(token.key);
    }
    gather_words(part.parts, words);
  }
}

struct NameInLine {
  std::size_t length = 0;
  bool is_side = false;
};

/// The longest whole name at the start that one of the order's parameters takes.
NameInLine name_at_start(ValueReader& reader, const Order& order, Phrase phrase) {
  constexpr std::size_t longest_name = 4;
  const Program& program = *reader.state().program;
  for (std::size_t length = std::min(phrase.size(), longest_name); length > 0; --length) {
    for (const Parameter& parameter : order.parameters) {
      const Type* type = named_type(program, parameter);
      if (type == nullptr ||
          match_name(phrase.first(length), reader.names_of(type)).likeness > Likeness::plural)
        continue;
      return {length, type->is(Tag::thing) && program.is_a(type->index, program.seating.kind)};
    }
  }
  return {};
}

}  // namespace

int jumble_likeness(ValueReader& reader, const Order& order, Phrase line) {
  constexpr std::size_t longest_line = 16;
  if (line.size() > longest_line) return 0;
  std::set<std::string> words;
  std::set<std::string> verbs;
  for (const Pattern& pattern : order.patterns) {
    gather_words(pattern, words);
    for (const std::string& verb : opening_words(pattern)) verbs.insert({verb, verb + "s"});
  }
  int known = 0;
  int unknown = 0;
  int names = 0;  // other than sides', which every greeting has
  int sides = 0;
  int said = 0;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (!line[i].is_word) continue;
    if (const NameInLine name = name_at_start(reader, order, line.subspan(i)); name.length > 0) {
      ++(name.is_side ? sides : names);
      ++known;
      i += name.length - 1;
    } else if (verbs.contains(line[i].key)) {
      ++said;
      ++known;
    } else {
      ++(words.contains(line[i].key) || has_digit(line[i].key) ? known : unknown);
    }
  }
  const bool says_enough = names > 1 || (said > 0 && names + sides > 0) || (names > 0 && known > 2);
  return says_enough && known > unknown ? known + said : 0;
}

}  // namespace muster::sheets
