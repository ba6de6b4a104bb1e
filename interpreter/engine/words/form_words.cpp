#include "engine/words/form_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "engine/machine/machine.hpp"
#include "engine/values.hpp"
#include "engine/words/describe.hpp"
#include "engine/words/describer.hpp"

namespace muster {
namespace {

class PatternWriter {
 public:
  PatternWriter(const Form& form, const FormParts& parts) : form_(form), parts_(parts) {}

  std::string write() {
    if (form_.patterns.empty()) return labelled();
    // The first pattern that leaves out the fewest values that were given, and says no needless 0.
    const Pattern* best = &form_.patterns.front();
    for (const Pattern& pattern : form_.patterns) {
      if (fitness(pattern) > fitness(*best)) best = &pattern;
    }
    write(*best);
    return text_;
  }

 private:
  int count_given(const Pattern& pattern) {
    int count = 0;
    for (const PatternPart& part : pattern) {
      count += part.parameter != absent ? static_cast<int>(parts_.is_given(part.parameter))
                                        : count_given(part.parts);
    }
    return count;
  }

  /// A pattern that would have to say "none" is the last resort.
  std::pair<int, std::ptrdiff_t> fitness(const Pattern& pattern) {
    const auto slots = [&](const auto& holds) {
      return std::ranges::count_if(pattern, [&](const PatternPart& part) {
        return part.kind == PatternPart::Kind::slot && holds(part.parameter);
      });
    };
    if (slots([&](int parameter) { return parts_.value(parameter) == none; }) > 0) return {-1, 0};
    return {count_given(pattern), -slots([&](int parameter) {
              return parts_.value(parameter) == 0 && form_.parameters[parameter].type->is(Tag::integer) &&
                     !parts_.is_given(parameter);
            })};
  }

  /// After the number 1, "ships|ship" is "ship".
  static const std::string& word_for(const PatternPart& part, std::optional<Word> number) {
    const std::string& first = part.words.front();
    const auto other = std::ranges::find_if(part.words, [&](const std::string& word) {
      return number && (number == 1 ? word + 's' == first : word == first + 's');
    });
    return other != part.words.end() ? *other : first;
  }

  void add(const std::string& words, bool is_punctuation = false) {
    if (!text_.empty() && !is_punctuation) text_ += ' ';
    text_ += words;
    number_.reset();
  }

  void write(const Pattern& pattern) {
    for (const PatternPart& part : pattern) {
      if (part.kind == PatternPart::Kind::slot) {
        add((number_ == 1 && parts_.text_after_one ? parts_.text_after_one : parts_.text)(part.parameter));
        if (form_.parameters[part.parameter].type->is(Tag::integer)) number_ = parts_.value(part.parameter);
      } else if (part.kind == PatternPart::Kind::optional) {
        if (count_given(part.parts) > 0) write(part.parts);
      } else if (part.kind == PatternPart::Kind::words || parts_.value(part.parameter) == 1) {
        add(word_for(part, number_), part.words.front().find_first_of(",;:.") == 0);
      }
    }
  }

  std::string labelled() {
    if (form_.parameters.size() == 1) return parts_.text(0);
    for (int i = 0; i < static_cast<int>(form_.parameters.size()); ++i) {
      if (!parts_.is_given(i) && i > 0) continue;
      text_ +=
          fmt::format("{}{} {}", text_.empty() ? "" : "; ", spaced(form_.parameters[i].name), parts_.text(i));
    }
    return text_;
  }

  const Form& form_;
  const FormParts& parts_;
  std::string text_;
  std::optional<Word> number_;  ///< if that is what was written last
};

/// Puts a form's values into words.
class FormWriter {
 public:
  FormWriter(State& state, const Form& form, std::span<const Word> context, std::span<const Word> values,
             Viewer speaker)
      : state_(state),
        form_(form),
        speaker_(speaker),
        describer_(state, speaker, {.marks = state.options.listening, .names_unseen = true}),
        arguments_(context.begin(), context.end()) {
    arguments_.insert(arguments_.end(), values.begin(), values.end());
  }

  MarkedText write() {
    return describer_.finish(
        form_text(form_, {.value = [this](int index) { return value_of(index); },
                          .is_given = [this](int index) { return is_given(index); },
                          .text = [this](int index) { return slot(index); },
                          .text_after_one = [this](int index) { return single(index); }}));
  }

 private:
  [[nodiscard]] std::span<const Word> before(int parameter) const {
    return std::span(arguments_).first(form_.context.size() + parameter);
  }
  [[nodiscard]] Word value_of(int parameter) const { return arguments_[form_.context.size() + parameter]; }
  [[nodiscard]] bool all_exist(int parameter) const {
    for (int i = 0; i < parameter; ++i) {
      const bool is_thing = form_.parameters[i].type->is(Tag::thing) && value_of(i) != none;
      if (is_thing && !state_.world.exists(value_of(i))) return false;
    }
    return true;
  }

  bool is_given(int index) {
    const Parameter& parameter = form_.parameters[index];
    if (parameter.fallback == absent || !all_exist(index)) return true;
    return !same_value(state_, value_of(index), evaluate(state_, parameter.fallback, before(index)),
                       parameter.type);
  }

  std::string single(int index) {
    const std::optional<std::string> one =
        singular_of(state_, value_of(index), form_.parameters[index].type, true);
    return one ? *one : slot(index);
  }

  std::string slot(int index) {
    const Parameter& parameter = form_.parameters[index];
    if (parameter.describe == absent || value_of(index) == none || !all_exist(index)) {
      return describer_.value(value_of(index), parameter.type);
    }
    struct Count {
      std::string name;
      std::string singular;
      int number = 0;
    };
    std::vector<Count> counts;
    const Type* type = state_.program->functions[parameter.describe].result;
    std::vector<Word> arguments(before(index).begin(), before(index).end());
    arguments.push_back(none);
    for (const Word item : state_.world.arena.copy(value_of(index))) {
      if (parameter.type->item->is(Tag::thing) && !state_.world.exists(item)) continue;
      arguments.back() = item;
      const Word sort = evaluate(state_, parameter.describe, arguments);
      const std::string name = Describer(state_, speaker_, {.names_unseen = true}).value(sort, type);
      auto same = std::ranges::find(counts, name, &Count::name);
      if (same == counts.end())
        same = counts.insert(same, {name, singular_of(state_, sort, type, true).value_or(name)});
      ++same->number;
    }
    std::vector<std::string> parts;
    parts.reserve(counts.size());
    for (const Count& count : counts)
      parts.push_back(fmt::format("{} {}", count.number, count.number == 1 ? count.singular : count.name));
    return series_or_none(parts);
  }

  State& state_;
  const Form& form_;
  Viewer speaker_;
  Describer describer_;
  std::vector<Word> arguments_;
};

}  // namespace

std::string form_text(const Form& form, const FormParts& parts) { return PatternWriter(form, parts).write(); }

MarkedText marked_form(State& state, const Form& form, std::span<const Word> context,
                       std::span<const Word> values, Viewer speaker) {
  return FormWriter(state, form, context, values, speaker).write();
}

std::string describe_form(State& state, const Form& form, std::span<const Word> context,
                          std::span<const Word> values, Viewer speaker) {
  return words_for(state, marked_form(state, form, context, values, speaker), speaker);
}

}  // namespace muster
