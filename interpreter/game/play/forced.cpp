#include "game/play/forced.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>

#include "engine/choices.hpp"
#include "engine/machine/machine.hpp"
#include "engine/words/describe.hpp"
#include "engine/words/form_words.hpp"
#include "game/sheets/reader.hpp"

namespace muster::games {
namespace {

/// Goes through a form's possible arguments, until it has found more legal ones than are of interest.
class LegalArguments {
 public:
  LegalArguments(State& state, const Form& form, Viewer side, bool takes_a_set)
      : state_(state), form_(form), side_(side), takes_a_set_(takes_a_set) {}

  /// All that complete `arguments`; nothing if they are more than `most`, or cannot all be tried.
  std::optional<std::vector<std::vector<Word>>> find(std::vector<Word> arguments, std::size_t most) {
    most_ = most;
    arguments_ = std::move(arguments);
    return search() ? std::optional(found_) : std::nullopt;
  }

 private:
  static constexpr int most_tries = 5000;
  static constexpr std::size_t most_groups = 12;

  // Each gives false to give up.

  bool search() {
    if (++tries_ > most_tries) return false;
    const std::size_t index = arguments_.size() - form_.context.size();
    if (index == form_.parameters.size()) {
      if (!objection(state_, form_, arguments_, side_)) found_.push_back(arguments_);
      return found_.size() <= most_;
    }
    const Parameter& parameter = form_.parameters[index];
    const Type* type = parameter.type;
    if (type->optional && !go_on_with(none)) return false;
    if (type->is(Tag::integer) && parameter.domain == absent) return each_number(parameter);
    const std::optional<std::vector<Word>> choices = candidates(state_, parameter, arguments_, side_);
    if (!choices) return false;
    if (type->item != nullptr) return each_selection(parameter, *choices);
    // A side may also name what it has only sighted.
    if (type->is(Tag::thing) && parameter.domain == absent && state_.program->kinds[type->kind()].hidden)
      return false;
    return std::ranges::all_of(*choices, [&](Word choice) { return go_on_with(choice); });
  }

  bool go_on_with(Word value) {
    arguments_.push_back(value);
    const bool goes_on = search();
    arguments_.pop_back();
    return goes_on;
  }

  bool each_number(const Parameter& parameter) {
    const auto [low, high] = bounds_of(state_, parameter, arguments_, side_);
    if (low == Type{}.low || high == Type{}.high) return false;
    for (Word number = low; number <= high; ++number) {
      if (!go_on_with(number)) return false;
    }
    return true;
  }

  /// Things that a player cannot tell apart, such as two stands of one type, are one choice.
  bool each_selection(const Parameter& parameter, const std::vector<Word>& choices) {
    const Type* type = parameter.type;
    const bool is_bag = type->is(Tag::bag);
    const bool is_limited = parameter.domain != absent &&
                            (!is_bag || state_.program->functions[parameter.domain].result->is(Tag::bag));
    if (!is_limited || type->is(Tag::map) || (is_bag && choices.size() >= 1000)) return false;
    std::map<std::string, std::vector<Word>> alike;
    for (const Word choice : choices) alike[label_of(parameter, choice)].push_back(choice);
    std::vector<std::vector<Word>> groups;
    for (auto& [label, group] : alike) groups.push_back(std::move(group));
    std::ranges::sort(groups);

    const bool has_order = !is_bag && !parameter.is_some && !takes_a_set_;
    std::vector<Word> items;
    const std::function<bool(std::size_t)> choose = [&](std::size_t next) {
      if (next == groups.size()) {
        const std::size_t before = found_.size();
        return go_on_with(state_.world.arena.add(items)) &&
               (!has_order || items.size() < 2 || found_.size() == before);
      }
      const std::size_t size = items.size();
      for (std::size_t count = 0; count <= groups[next].size(); ++count) {
        items.resize(size);
        if (is_bag && count > 0) items.insert(items.end(), {groups[next].front(), static_cast<Word>(count)});
        if (!is_bag) std::copy_n(groups[next].begin(), count, std::back_inserter(items));
        if (!choose(next + 1)) return false;
      }
      return true;
    };
    return groups.size() <= most_groups && choose(0);
  }

  std::string label_of(const Parameter& parameter, Word choice) {
    if (parameter.describe == absent) return std::to_string(choice);
    std::vector<Word> arguments = arguments_;
    arguments.push_back(choice);
    return describe(state_, evaluate_as(state_, parameter.describe, arguments, side_),
                    state_.program->functions[parameter.describe].result, side_);
  }

  State& state_;
  const Form& form_;
  Viewer side_;
  bool takes_a_set_;
  std::vector<Word> arguments_;
  std::vector<std::vector<Word>> found_;
  std::size_t most_ = 0;
  int tries_ = 0;
};

bool has_no_legal_order(State& state, const Request& request) {
  return std::ranges::all_of(request.offers, [&](const Offer& offer) {
    std::vector<Word> arguments{state.side_thing(request.side)};
    arguments.insert(arguments.end(), offer.supplied.begin(), offer.supplied.end());
    return LegalArguments(state, state.program->orders[offer.order], request.side, false)
        .find(arguments, 0)
        .has_value();
  });
}

}  // namespace

std::optional<std::string> only_reply(State& state, const Request& request) try {
  if (!request.side.is_side()) return std::nullopt;
  if (request.type == RequestType::orders)
    return request.single && !request.is_on_arrival && has_no_legal_order(state, request)
               ? std::optional("pass")
               : std::nullopt;
  if (request.type != RequestType::answer || !request.offers.empty()) return std::nullopt;

  const Question& question = state.program->questions[request.question];
  const auto legal =
      LegalArguments(state, question, request.side, question.takes_a_set).find(request.context, 1);
  if (!legal || legal->empty()) return std::nullopt;
  const std::string text =
      describe_form(state, question, request.context,
                    std::span(legal->front()).subspan(request.context.size()), request.side);
  return read_reply(state, request, text).kind == Reply::Kind::answer ? std::optional(text) : std::nullopt;
} catch (const RuleError&) {
  // The rules may fail on made-up arguments, or need what the side cannot see. It is then simply asked.
  return std::nullopt;
}

}  // namespace muster::games
