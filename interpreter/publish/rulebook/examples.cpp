// Examples of orders and answers. A made-up one has the right shape and real names, but need not be legal.
#include "game/sheets/examples.hpp"
#include "game/sheets/usage.hpp"

#include <algorithm>
#include <numeric>

#include "engine/secrecy.hpp"
#include "publish/document/words.hpp"
#include "publish/rulebook/parts.hpp"
#include "publish/view/world_tables.hpp"

namespace muster {
namespace {

constexpr Word most_choices = 100;

std::vector<Word> numbers_from(Word low, Word high) {
  std::vector<Word> all(static_cast<std::size_t>(high - low + 1));
  std::iota(all.begin(), all.end(), low);
  return all;
}

class ExampleWriter {
 public:
  ExampleWriter(Edition& edition, const Form& form, ast::ListOf<ast::Parameter> written)
      : edition_(edition), form_(form), written_(written.to_vector()) {}

  std::string line(const Pattern& pattern, bool is_full) {
    std::string text;
    for (const PatternPart& part : pattern) {
      std::string words;
      if (part.kind == PatternPart::Kind::slot) {
        words = slot(part.parameter);
      } else if (part.kind == PatternPart::Kind::words || is_full) {
        words = part.kind == PatternPart::Kind::optional ? line(part.parts, is_full) : part.words.front();
      }
      text = words.find_first_of(",;:.") == 0 ? text + words : after_lead(text, words);
    }
    return text;
  }

  std::string slot(int index) {
    const Parameter& parameter = form_.parameters[index];
    if (parameter.new_kind != absent)
      return "New " + heading_for(edition_.program().kinds[parameter.new_kind].name);
    if (parameter.describe != absent)
      return "2 " + sample(edition_.program().functions[parameter.describe].result);
    // Two places in one order are seldom the same place.
    const auto alike = std::count_if(
        form_.parameters.begin(), form_.parameters.begin() + index, [&](const Parameter& other) {
          return other.type->tag == parameter.type->tag && other.type->index == parameter.type->index;
        });
    return sample(parameter.type, written_[index].domain(), static_cast<std::size_t>(alike));
  }

 private:
  std::string sample(const Type* type, const Node* domain = nullptr, std::size_t skipped = 0) {
    const Program& program = edition_.program();
    if (type->is(Tag::list)) return sample(type->item, domain);
    if (type->is(Tag::bag)) return "2 " + sample(type->item, domain);
    if (type->is(Tag::map)) return sample(type->key) + ": " + sample(type->item);
    if (type->is(Tag::boolean)) return "yes";
    if (const std::optional<std::string> example = example_of(type)) return *example;
    if (type->is(Tag::cost) && !program.resources.empty())
      return "2 " + spaced(program.resources.front().name);
    std::vector<Word> choices = fixed_choices(edition_, type, domain).value_or(std::vector<Word>());
    if (type->is(Tag::integer)) {
      const auto usual = std::ranges::lower_bound(choices, 2);
      return std::to_string(usual != choices.end() ? *usual : std::clamp<Word>(2, type->low, type->high));
    }
    if (choices.empty() && type->is(Tag::thing))
      choices = visible_things(edition_.opening().state, type->kind(), the_public);
    if (!choices.empty()) return edition_.words({choices[skipped % choices.size()], type});
    if (!type->is(Tag::thing)) return "your own words";
    return heading_for(program.kinds[type->kind()].name) + " " + std::to_string(skipped + 1);
  }

  Edition& edition_;
  const Form& form_;
  std::vector<ast::Parameter> written_;
};

/// A base's example may name a place that a variant's map lacks, which is no mistake of either.
bool is_inherited(const RuleSet& rules, Span place) {
  const auto beside = std::ranges::find(rules.declarations, place.file,
                                        [](const Declaration& each) { return each.node.span.file; });
  return beside != rules.declarations.end() && beside->layer < rules.top_layer;
}

/// Those that read as the form, or as the order by which it is accepted.
std::vector<std::string> written_examples(Edition& edition, const Node& node, const Form& form,
                                          const Form* acceptance = nullptr) {
  std::vector<std::string> examples;
  for (const ast::Note note : ast::notes_of(node)) {
    if (!note.is_example()) continue;
    State& state = edition.opening().state;
    const std::string fault = fault_in_example(state, form, note.text());
    if (fault.empty() ||
        (acceptance != nullptr && fault_in_example(state, *acceptance, note.text()).empty())) {
      examples.push_back(on_one_line(note.text()));
    } else if (!is_inherited(edition.rules(), note.span())) {
      edition.warnings().warning(note.text_span(), "this example would not be understood: " + fault,
                                 "Write it as a player would. For a question, give only the answer.");
    }
  }
  return examples;
}

void add_made_up(Edition& edition, const Order& order, ast::Order syntax,
                 std::vector<std::string>& examples) {
  ExampleWriter writer(edition, order, syntax.parameters());
  for (const Pattern& pattern : order.patterns) {
    for (const bool is_full : {false, true}) {
      std::string line = writer.line(pattern, is_full);
      if (std::ranges::find(examples, line) == examples.end()) examples.push_back(std::move(line));
    }
  }
}

}  // namespace

std::optional<std::vector<Word>> fixed_choices(Edition& edition, const Type* type, const Node* domain) {
  const Program& program = edition.program();
  State& state = edition.opening().state;
  std::vector<Word> choices;
  if (const std::optional<VisibleValue> list = edition.constant(domain); list && list->is(Tag::list)) {
    choices = state.world.arena.copy(list->value);
  } else if (type->is(Tag::boolean)) {
    choices = {1, 0};
  } else if (type->is(Tag::enumeration)) {
    choices = numbers_from(0, std::ssize(program.enumerations[type->index].members) - 1);
  } else if (type->is(Tag::integer) && type->has_low() && type->low > type->high - most_choices) {
    choices = numbers_from(type->low, type->high);
  } else if (type->is(Tag::thing) && !program.kinds[type->kind()].created &&
             !program.kinds[type->kind()].hidden) {
    choices = visible_things(state, type->kind(), the_public);
  }
  return choices.empty() || std::ssize(choices) > most_choices ? std::nullopt : std::optional(choices);
}

std::vector<std::string> examples_of(Edition& edition, ast::Order order) {
  const auto& orders = edition.program().orders;
  const Order& form = orders[find_named(orders, order.name())];
  const Order* acceptance = form.counterpart != absent && orders[form.counterpart].only_agrees
                                ? &orders[form.counterpart]
                                : nullptr;
  std::vector<std::string> examples = written_examples(edition, order, form, acceptance);
  if (!examples.empty()) return examples;
  add_made_up(edition, form, order, examples);
  if (acceptance != nullptr) add_made_up(edition, *acceptance, order, examples);
  return examples;
}

std::vector<std::string> examples_of(Edition& edition, ast::SheetCondition condition) {
  const auto& conditions = edition.program().conditions;
  const SheetCondition& form = conditions[find_named(conditions, condition.name())];
  if (std::vector<std::string> written = written_examples(edition, condition, form); !written.empty())
    return written;
  return {ExampleWriter(edition, form, condition.parameters()).line(form.patterns.front(), false)};
}

std::vector<std::string> example_answers(Edition& edition, ast::Question question) {
  const auto& questions = edition.program().questions;
  const Question& form = questions[find_named(questions, question.name())];
  if (std::vector<std::string> written = written_examples(edition, question, form); !written.empty())
    return written;
  ExampleWriter writer(edition, form, question.answers());
  if (!form.patterns.empty()) return {writer.line(form.patterns.front(), false)};
  if (form.parameters.size() == 1) return {writer.slot(0)};
  std::vector<std::string> parts;
  for (int i = 0; i < std::ssize(form.parameters); ++i) {
    if (form.parameters[i].fallback == absent || i == 0)
      parts.push_back(spaced(form.parameters[i].name) + " " + writer.slot(i));
  }
  return {join(parts, "; ")};
}

}  // namespace muster
