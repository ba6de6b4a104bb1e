#include "game/sheets/jumble.hpp"

#include <algorithm>
#include <map>

#include "game/sheets/values/splits.hpp"

namespace muster::sheets {
namespace {

void gather_words(std::span<const PatternPart> parts, std::unordered_set<std::string>& words) {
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

/// Many orders take the same kinds, so each is looked for once in a line.
class NamesInLine {
 public:
  NamesInLine(ValueReader& reader, Phrase line) : reader_(reader), line_(line) {}

  /// The longest whole name from that token on that the order takes.
  NameInLine at(std::size_t start, const OrderWords& order) {
    const Program& program = *reader_.state().program;
    NameInLine longest;
    for (const Type* type : order.named) {
      const std::size_t length = lengths_of(type)[start];
      if (length <= longest.length) continue;
      longest = {length, type->is(Tag::thing) && program.is_a(type->kind(), program.seating.kind)};
    }
    return longest;
  }

 private:
  const std::vector<std::size_t>& lengths_of(const Type* type) {
    constexpr std::size_t longest_name = 4;
    std::vector<std::size_t>& lengths = lengths_[{type->tag, type->index}];
    for (std::size_t start = lengths.size(); start < line_.size(); ++start) {
      reader_.effort().spend(Effort::of_a_value);
      const NameIndex& names = reader_.names_of(type);
      std::size_t length = std::min(longest_name, line_.size() - start);
      while (length > 0 && names.match(line_.subspan(start, length), Likeness::plural).found.empty())
        --length;
      lengths.push_back(length);
    }
    return lengths;
  }

  ValueReader& reader_;
  Phrase line_;
  std::map<std::pair<Tag, int>, std::vector<std::size_t>> lengths_;
};

int jumble_likeness(NamesInLine& names_in_line, const OrderWords& order, Phrase line) {
  int known = 0;
  int unknown = 0;
  int names = 0;  // other than sides', which every greeting has
  int sides = 0;
  int said = 0;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (!line[i].is_word) continue;
    if (const NameInLine name = names_in_line.at(i, order); name.length > 0) {
      ++(name.is_side ? sides : names);
      ++known;
      i += name.length - 1;
    } else if (order.verbs.contains(line[i].key)) {
      ++said;
      ++known;
    } else {
      ++(order.words.contains(line[i].key) || has_digit(line[i].key) ? known : unknown);
    }
  }
  const bool says_enough = names > 1 || (said > 0 && names + sides > 0) || (names > 0 && known > 2);
  return says_enough && known > unknown ? known + said : 0;
}

}  // namespace

OrderWords::OrderWords(const Program& program, OrderId index) : order(index) {
  for (const Pattern& pattern : program.orders[index].patterns) {
    gather_words(pattern, words);
    openings.push_back(opening_words(pattern));
    for (const std::string& verb : openings.back()) verbs.insert({verb, verb + "s"});
  }
  for (const Parameter& parameter : program.orders[index].parameters) {
    if (const Type* type = named_type(program, parameter)) named.push_back(type);
  }
}

OrderId jumbled_order(ValueReader& reader, std::span<const OrderWords> orders, Phrase line) {
  constexpr std::size_t longest_line = 16;
  if (line.size() > longest_line) return absent;
  reader.effort().spend(orders.size() * line.size() * Effort::of_a_token);
  NamesInLine names(reader, line);
  int closest = 0;
  OrderId found = absent;
  for (const OrderWords& order : orders) {
    const int likeness = jumble_likeness(names, order, line);
    if (likeness > closest) found = order.order;
    closest = std::max(closest, likeness);
  }
  return found;
}

}  // namespace muster::sheets
