#include "game/sheets/examples.hpp"

#include "game/sheets/usage.hpp"
#include "game/sheets/values/splits.hpp"
#include "game/sheets/values/values.hpp"
#include "support/text.hpp"

namespace muster {
namespace sheets {
namespace {

bool names_what_play_makes(const Program& program, const Parameter& parameter) {
  const Type* type = parameter.type->item != nullptr ? parameter.type->item : parameter.type;
  if (parameter.is_some || parameter.new_kind != absent) return true;
  for (const KindId kind : program.kinds.ids()) {
    if (type->is(Tag::thing) && program.kinds[kind].created && program.is_a(kind, type->kind())) return true;
  }
  return false;
}

/// Empty if all read. A label may stand alone for "yes".
std::string fault_in_slots(ValueReader& reader, const Form& form, const Split& split) {
  for (std::size_t i = 0; i < form.parameters.size(); ++i) {
    const std::optional<Phrase>& slot = split.slots[i];
    if (!slot || slot->empty() || names_what_play_makes(*reader.state().program, form.parameters[i]))
      continue;
    if (const Parsed value = reader.read(*slot, form.parameters[i].type); value.failed()) return value.why();
  }
  return {};
}

std::vector<Split> splits_of(Phrase line, const Form& form, Effort& effort) {
  std::vector<Split> splits;
  for (const Pattern& pattern : form.patterns) {
    for (Split& split : split_by_pattern(line, form, pattern, effort)) splits.push_back(std::move(split));
  }
  if (!form.patterns.empty()) return splits;
  if (form.parameters.size() == 1) return {{{line}}};
  std::vector<std::string> labels;
  for (const Parameter& parameter : form.parameters) labels.push_back(parameter.name);
  if (Labelled parts = split_by_labels(line, labels); parts.error.empty())
    splits.push_back({std::move(parts.values)});
  return splits;
}

}  // namespace
}  // namespace sheets

std::string fault_in_example(State& state, const Form& form, std::string_view line) try {
  using namespace sheets;
  const std::string sentence = plain_sentence(line);
  if (sentence.size() > max_line_bytes) return "the line is too long";
  const std::vector<sheets::Token> tokens = tokens_of(sentence);
  Effort effort;
  ValueReader reader(state, the_umpire, sheets::Moment::ahead, effort);
  std::string fault = "it is written as " + in_a_series(usage_of(form), "or");
  int most_literals = -1;
  for (const Split& split : splits_of(tokens, form, effort)) {
    std::string found = fault_in_slots(reader, form, split);
    if (found.empty()) return {};
    if (split.literals <= most_literals) continue;
    most_literals = split.literals;
    fault = std::move(found);
  }
  return fault;
} catch (const sheets::TooMuchToRead& excess) {
  return excess.what();
}

}  // namespace muster
