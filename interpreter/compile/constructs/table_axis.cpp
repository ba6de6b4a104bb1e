#include "compile/constructs/table_axis.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "compile/core/typing.hpp"
#include "compile/expressions/expressions.hpp"
#include "program/dates.hpp"
#include "program/decimal.hpp"
#include "program/distribution.hpp"

namespace muster {
namespace {

/// "It comes up 5 times in 36. ", where the dice are few enough to count.
std::string frequency_of(const Dice& dice, Word total) {
  constexpr Word max_dice = 6;
  constexpr Word max_sides = 100;
  if (dice.count > max_dice || dice.sides > max_sides) return "";
  const std::vector<Word> ways =
      ways_to_roll<Word>(static_cast<long>(dice.count), static_cast<long>(dice.sides), 1);
  const Word all = std::accumulate(ways.begin(), ways.end(), Word{0});
  const Word times = ways[(total - dice.lowest()) / dice.factor];
  return fmt::format("{} comes up {} time{} in {}. ", total, times, times == 1 ? "" : "s", all);
}

/// `1-2` and `5+ "Rout"`, as a printed table has them, read as arithmetic.
bool is_printed_range(const Node& key) {
  const std::optional sum = ast::as<ast::Binary>(key);
  return sum && sum->left().is(Syntax::number) &&
         ((sum->op() == "-" && sum->right().is(Syntax::number)) ||
          (sum->op() == "+" && sum->right().is(Syntax::text)));
}

}  // namespace

TableAxis::TableAxis(Body& body, const Node& table, const Node& source, const Type* type, bool is_rolled,
                     const std::optional<Dice>& dice)
    : body_(body),
      table_(table),
      source_(source),
      type_(type),
      is_rolled_(is_rolled),
      dice_(dice && dice->is_plain() ? dice : std::nullopt),
      broken_(type->is(Tag::unknown)) {
  for (const auto& [total, chance] : dice && !dice_ ? chances_of_totals(*dice) : std::map<Word, double>())
    totals_.push_back(total);
  is_open_ended_ = dice && dice->explodes;
  body.compilation.spend(1000 * totals_.size(), source.span);
  if (!is_scalar(type)) {
    body.error(source.span, "a table cannot be looked up by " + a_value_of(body.program, type),
               "Use a number, an enum or a thing.");
    type_ = unknown_type;
    broken_ = true;
  }
}

void TableAxis::add_entry(ast::NodeList keys, Span span) {
  const auto end_of = [&](const Node* node, Word open) {
    if (node == nullptr) return open;
    const Expr key = lower_constant(body_.compilation, *node, body_.types.unbounded(type_));
    broken_ = broken_ || key->failed();
    return key->k;
  };
  if (keys.empty() && rest_) body_.error(span, "a table has only one `else`");
  if (keys.empty()) rest_ = entries_;
  for (const Node& key : keys) {
    if (is_printed_range(key)) {
      body_.error(key.span, "a range is written with two dots", "Write `1..2`, or `5..` for 5 or more.");
      broken_ = true;
      continue;
    }
    const std::optional range = ast::as<ast::Range>(key);
    const Word low = end_of(range ? range->low() : &key, Type{}.low);
    intervals_.push_back({low, range ? end_of(range->high(), Type{}.high) : low, entries_, key.span});
    if (low > intervals_.back().high)
      body_.error(key.span, "this range holds nothing", "Write the lower end first.");
  }
  ++entries_;
}

const TableAxis::Interval* TableAxis::covering(Word key) const {
  const auto found = std::find_if(intervals_.begin(), intervals_.end(),
                                  [&](const Interval& i) { return i.low <= key && key <= i.high; });
  return found == intervals_.end() ? nullptr : &*found;
}

std::string TableAxis::key_name(Word key) const {
  if (key == none) return "none";
  if (type_->is(Tag::enumeration))
    return body_.program.enumerations[type_->index].members.at(std::max<Word>(key, 0)).name;
  if (type_->is(Tag::thing))
    return key > 0 ? body_.program.things.at(ThingId(serial_of(key) - 1)).name : "these";
  if (type_->is(Tag::boolean)) return key != 0 ? "true" : "false";
  if (type_->is(Tag::date)) return is_a_date(key) ? date_text(key) : "these";
  return type_->is(Tag::decimal) ? decimal_text(key) : std::to_string(key);
}

void TableAxis::report_gap(const std::string& noun, Word key) {
  const std::string gives = dice_ ? fmt::format("gives {} to {}", dice_->lowest(), dice_->highest()) : "";
  body_.compilation.diagnostics().add(
      {.message = fmt::format("table {} has no {} for {}", table_.text, noun, key_name(key)),
       .labels = {{source_.span, gives}},
       .hint =
           fmt::format("{}Add a {} for it, or widen one.", dice_ ? frequency_of(*dice_, key) : "", noun)});
}

void TableAxis::check_outcomes(const std::string& noun) {
  Word low = intervals_.front().low;
  Word high = intervals_.back().high;
  if (!totals_.empty()) {
    const auto gap = std::ranges::find_if(
        totals_, [&](Word total) { return covering(total) == nullptr && !(is_open_ended_ && total > high); });
    if (gap != totals_.end()) report_gap(noun, *gap);
    return;
  }
  Word stride = 1;
  if (dice_) {
    low = dice_->lowest();
    high = dice_->highest();
    stride = dice_->factor;
  } else if (type_->is(Tag::enumeration) || type_->is(Tag::boolean)) {
    low = 0;
    high = type_->is(Tag::boolean)
               ? 1
               : static_cast<Word>(body_.program.enumerations[type_->index].members.size()) - 1;
  } else if (!type_->is(Tag::integer)) {
    return;
  } else if (!is_rolled_) {
    low = type_->has_low() ? type_->low : std::max(low, Type{}.low);
    high = type_->has_high() ? type_->high : high;
  }
  for (Word key = low; key <= high;) {
    const Interval* interval = covering(key);
    if (interval == nullptr) return report_gap(noun, key);
    if (interval->high >= high) return;
    key = stride == 1 ? interval->high + 1 : key + ((interval->high - key) / stride + 1) * stride;
  }
}

void TableAxis::check(const std::string& noun) {
  body_.compilation.spend(intervals_.size() * intervals_.size(), table_.text_span);
  if (broken_ || intervals_.empty()) return;
  std::stable_sort(intervals_.begin(), intervals_.end(),
                   [](const Interval& a, const Interval& b) { return a.low < b.low; });
  for (std::size_t i = 1; i < intervals_.size(); ++i) {
    if (intervals_[i].low > intervals_[i - 1].high) continue;
    body_.compilation.diagnostics().add(
        {.message =
             fmt::format("table {} has two {}s for {}", table_.text, noun, key_name(intervals_[i].low)),
         .labels = {{intervals_[i].span, ""}, {intervals_[i - 1].span, "this overlaps it"}},
         .hint = "Narrow one of them."});
    return;
  }
  if (!rest_) check_outcomes(noun);
}

bool TableAxis::can_come_up(std::size_t entry) const {
  return !dice_ || rest_ == entry ||
         std::any_of(intervals_.begin(), intervals_.end(), [&](const Interval& i) {
           return i.entry == entry && i.high >= dice_->lowest() && i.low <= dice_->highest();
         });
}

Expr TableAxis::select(Expr key, const std::vector<Expr>& outcomes) {
  const int done = body_.new_label();
  body_.compilation.spend(outcomes.size() * intervals_.size(), table_.text_span);
  const bool clamps = is_rolled_ && !rest_;
  Sequence sequence(body_);
  for (std::size_t entry = 0; entry < outcomes.size(); ++entry) {
    Expr test = body_.boolean(false);
    for (const Interval& interval : intervals_) {
      if (interval.entry != entry) continue;
      const bool open_below = clamps && &interval == &intervals_.front();
      const bool open_above = interval.high == Type{}.high || (clamps && &interval == &intervals_.back());
      Expr within = open_below ? body_.boolean(true)
                               : body_.compare(Comparison::at_least, key, body_.number(interval.low));
      if (!open_above)
        within = body_.both(within, body_.compare(Comparison::at_most, key, body_.number(interval.high)));
      if (interval.low == interval.high && !open_below && !open_above)
        within = body_.equals(key, body_.number(interval.low));
      test = body_.either(test, within);
    }
    if (rest_ != entry) sequence.add(body_.when(test, body_.sequence({outcomes[entry], body_.exit(done)})));
  }
  sequence.add(rest_ ? outcomes[*rest_]
                     : body_.fail({body_.text(fmt::format("table {} has no entry for ", table_.text)), key}));
  return body_.labelled(done, sequence.finish());
}

}  // namespace muster
