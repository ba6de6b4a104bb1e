// Which order a line is, and whether a line that is none was meant to be one.
#include <fmt/format.h>

#include <algorithm>

#include "engine/describe.hpp"
#include "grammar/text.hpp"
#include "sheets/arguments.hpp"
#include "sheets/jumble.hpp"
#include "sheets/splits.hpp"
#include "sheets/usage.hpp"

namespace muster {
namespace sheets {
namespace {

struct OrderReading {
  int order = absent;
  Arguments arguments;
  bool offered = false;
  int rival = absent;  ///< another order that reads as well
};

class Recogniser {
 public:
  Recogniser(State& state, int side, std::span<const Offer> open, std::span<const NewName> new_names)
      : reader_(state, side, Moment::ahead, new_names), open_(open), giver_{state.side_thing(side)} {
    for (std::size_t i = 0; i < state.program->orders.size(); ++i) {
      if (state.program->orders[i].by_umpire == (side == the_umpire)) orders_.push_back(static_cast<int>(i));
    }
  }

  OrderReading best_reading(Phrase line) {
    OrderReading best;
    for (const int order : orders_) {
      OrderReading reading = read_as(order, line);
      if (!is_meant(reading)) continue;
      Preference preference = prefer(best.arguments, reading.arguments);
      if (preference == Preference::neither && standing_of(best) != standing_of(reading)) {
        preference = standing_of(best) > standing_of(reading) ? Preference::first : Preference::second;
      }
      if (preference == Preference::second) best = std::move(reading);
      if (preference == Preference::neither && !best.arguments.failed()) best.rival = order;
    }
    return best;
  }

  /// For a line that has no order's shape.
  Recognition resemblance(Phrase line) {
    const auto first_word =
        std::find_if(line.begin(), line.end(), [](const Token& token) { return token.is_word; });
    const Phrase words = line.subspan(static_cast<std::size_t>(first_word - line.begin()));
    if (words.empty()) return {};
    Recognition found = by_first_word(words);
    constexpr std::size_t most_words_before = 12;
    for (std::size_t start = 1; found.order == absent && start < std::min(line.size(), most_words_before);
         ++start) {
      const OrderReading inner = best_reading(line.subspan(start));
      if (inner.arguments.progress == 0) continue;
      found = {inner.order, fmt::format("an order must have a line to itself, but this has {} before it",
                                        cited(written(line.first(start))))};
    }
    return found.order == absent ? by_vocabulary(words) : found;
  }

  [[nodiscard]] std::span<const Word> giver() const { return giver_; }

 private:
  [[nodiscard]] const Order& declared(int order) const { return reader_.state().program->orders[order]; }

  /// Between orders of the same words: one that is being collected, then one that would be allowed.
  static int standing_of(const OrderReading& reading) {
    return (reading.offered ? 2 : 0) + (reading.arguments.doubt.empty() ? 1 : 0);
  }

  /// A pattern that opens with a slot fits much chatter, so something in it must have been read.
  [[nodiscard]] bool is_meant(const OrderReading& reading) const {
    const std::vector<Pattern>& patterns = declared(reading.order).patterns;
    const auto opens_with_words = [](const Pattern& pattern) { return !opening_words(pattern).empty(); };
    return reading.arguments.fits && (!reading.arguments.failed() || reading.arguments.progress > 0 ||
                                      std::all_of(patterns.begin(), patterns.end(), opens_with_words));
  }

  OrderReading read_as(int order, Phrase line) {
    const auto offer = std::find_if(open_.begin(), open_.end(),
                                    [&](const Offer& candidate) { return candidate.order == order; });
    Given given{giver_, {}};
    if (offer != open_.end()) given.supplied = offer->supplied;
    Arguments arguments = read_by_patterns(reader_, declared(order), given, line);
    if (!arguments.failed() && arguments.known) {
      arguments.doubt = objection_to(reader_, declared(order), giver_, arguments.values);
    }
    return {order, std::move(arguments), offer != open_.end()};
  }

  static bool is_slip_for(const std::string& typed, const std::string& word) {
    constexpr std::size_t long_word = 7;
    if (typed.size() >= 3 && (word.starts_with(typed) || (typed.starts_with(word) && word.size() > 3)))
      return true;
    return word.size() > 2 && edit_distance(typed, word) <= (word.size() >= long_word ? 2U : 1U);
  }

  /// An order's own first word is enough. A slip for it needs a figure or the order's shape as well, and
  /// any other word needs the shape, more of the order's words, and something in it that reads.
  int likeness_to(int order, const std::string& word, Phrase line) {
    if (line.front().key == word) return 3;
    std::vector<Token> mended(line.begin(), line.end());
    mended.front().key = word;
    const Arguments rest = read_as(order, mended).arguments;
    if (!is_slip_for(line.front().key, word)) return rest.literals > 1 && rest.progress > 0 ? 1 : 0;
    const bool has_shape = rest.fits && (rest.literals > 1 || !rest.failed());
    return has_shape || has_digit(written(line)) ? 2 : 0;
  }

  Recognition by_first_word(Phrase line) {
    int closest = 0;
    int found = absent;
    std::vector<std::string> usages;
    for (const int order : orders_) {
      for (std::size_t i = 0; i < declared(order).patterns.size(); ++i) {
        int likeness = 0;
        for (const std::string& word : opening_words(declared(order).patterns[i])) {
          likeness = std::max(likeness, likeness_to(order, word, line));
        }
        if (likeness > closest) {
          closest = likeness;
          found = order;
          usages.clear();
        }
        if (likeness == closest) usages.push_back(usage_of(declared(order))[i]);
      }
    }
    return closest == 0 ? Recognition{} : mangled(found, usages);
  }

  Recognition by_vocabulary(Phrase line) {
    int closest = 0;
    int found = absent;
    for (const int order : orders_) {
      const int likeness = jumble_likeness(reader_, declared(order), line);
      if (likeness > closest) found = order;
      closest = std::max(closest, likeness);
    }
    return closest == 0 ? Recognition{} : mangled(found, usage_of(declared(found)));
  }

  static Recognition mangled(int order, std::vector<std::string> usages) {
    for (std::string& usage : usages) usage = fmt::format("\"{}\"", usage);
    return {order, fmt::format("this looks like an order, but is not one. Write {}; or begin a remark with #",
                               listed(usages, "or"))};
  }

  ValueReader reader_;
  std::span<const Offer> open_;
  std::vector<Word> giver_;
  std::vector<int> orders_;
};

}  // namespace
}  // namespace sheets

Reading read_order(State& state, int side, const Offer& offer, const std::string& text) {
  using namespace sheets;
  const std::string line = plain_sentence(text);
  if (line.size() > most_line_bytes) return {{}, "the line is too long"};
  ValueReader reader(state, side, Moment::running);
  const Given given{std::vector<Word>{state.side_thing(side)}, offer.supplied};
  Arguments arguments = read_by_patterns(reader, state.program->orders[offer.order], given, tokens_of(line));
  if (arguments.failed()) return {{}, arguments.error};
  return {std::move(arguments.values), {}};
}

Recognition recognise_order(State& state, int side, std::string_view text, std::span<const Offer> open,
                            std::vector<NewName>& new_names) {
  using namespace sheets;
  const std::string line = plain_sentence(text);
  if (line.size() > most_line_bytes) return {.error = "the line is too long"};
  const std::vector<Token> tokens = tokens_of(line);
  Recogniser recogniser(state, side, open, new_names);
  const OrderReading best = recogniser.best_reading(tokens);
  if (best.order == absent) {
    Recognition found = recogniser.resemblance(tokens);
    if (found.order == absent) found.error = cited(line) + " is not an order";
    found.text = line;
    return found;
  }

  const Order& order = state.program->orders[best.order];
  const Arguments& arguments = best.arguments;
  Recognition found{best.order, arguments.error, arguments.doubt, line, {}};
  if (best.rival != absent) {
    found.error = fmt::format("this could be the order {} or {}", spaced(order.name),
                              spaced(state.program->orders[best.rival].name));
  }
  // Even from a line with a mistake, so that the lines that use its name are not blamed as well.
  new_names.insert(new_names.end(), arguments.new_names.begin(), arguments.new_names.end());
  if (!found.error.empty()) return found;
  found.text = expanded(line, arguments.expansions);
  found.understood =
      arguments.known ? describe_form(state, order, recogniser.giver(), arguments.values) : found.text;
  return found;
}

}  // namespace muster
