#include "sheets/values.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/choices.hpp"
#include "engine/describe.hpp"
#include "engine/machine.hpp"
#include "sheets/splits.hpp"

namespace muster::sheets {
namespace {

bool offered(const Domain& domain, Word value) {
  return domain && std::find(domain->begin(), domain->end(), value) != domain->end();
}

/// A whole name anywhere beats a prefix; otherwise what is offered beats what is not.
NameMatch best_match(Phrase phrase, std::span<const Nameable> names, const Domain& domain) {
  std::vector<const Nameable*> inside;
  for (const Nameable& entry : names) {
    if (offered(domain, entry.value)) inside.push_back(&entry);
  }
  NameMatch near = match_name(phrase, inside);
  NameMatch anywhere = match_name(phrase, names);
  if (near.likeness > anywhere.likeness) return anywhere;
  // Nothing can tell namesakes apart, so the first on offer will do.
  const auto same_name = [&](const Nameable* entry) { return entry->shown == near.found.front()->shown; };
  if (!near.found.empty() && std::all_of(near.found.begin(), near.found.end(), same_name))
    near.found.resize(1);
  return near;
}

}  // namespace

std::vector<Nameable>& ValueReader::names_of(const Type* type) {
  const auto [entry, is_new] = names_.try_emplace({type->tag, type->index});
  std::vector<Nameable>& names = entry->second;
  if (!is_new) return names;
  if (type->is(Tag::enumeration)) return names = member_names(state_.program->enumerations[type->index]);
  names = thing_names(state_, type->index, viewer_);
  for (const NewName& promised : new_names_) {
    if (state_.program->is_a(promised.kind, type->index))
      names.emplace_back(none, promised.name).certain = false;
  }
  return names;
}

std::optional<Word> ValueReader::call(int function, std::span<const Word> arguments) {
  try {
    return evaluate(state_, function, arguments, viewer_);
  } catch (const Unseen&) {
    if (moment_ == Moment::running) return evaluate(state_, function, arguments);
  } catch (const RuleError&) {
    // The arguments are a player's, and the rules have not yet checked them.
    return std::nullopt;
  }
  return std::nullopt;
}

Domain ValueReader::domain_of(const Parameter& parameter, std::span<const Word> earlier) {
  if (parameter.domain == absent) return std::nullopt;
  try {
    Domain domain = candidates(state_, parameter, earlier, viewer_);
    // A question's domains are shown to whoever is asked.
    const bool is_given = moment_ == Moment::now || (parameter.is_some && moment_ == Moment::running);
    return domain || !is_given ? domain : candidates(state_, parameter, earlier, the_umpire);
  } catch (const RuleError&) {
    return std::nullopt;
  }
}

Parsed ValueReader::named(Phrase phrase, const Type* type, const Domain& domain) {
  const Program& program = *state_.program;
  std::vector<Nameable>& names = names_of(type);
  for (std::size_t i = 0; moment_ == Moment::now && type->is(Tag::thing) && domain && i < domain->size();
       ++i) {
    const Word thing = (*domain)[i];
    const bool is_named =
        std::any_of(names.begin(), names.end(), [&](const Nameable& entry) { return entry.value == thing; });
    if (!is_named && state_.world.exists(thing))
      names.emplace_back(thing, name_of(state_, thing)).certain = false;
  }
  const std::string& what =
      type->is(Tag::thing) ? program.kinds[type->index].name : program.enumerations[type->index].name;
  const NameMatch match = best_match(phrase, names, domain);
  Parsed parsed = parse_match(phrase, match, names, what);
  if (parsed.known || moment_ == Moment::ahead) return parsed;
  parsed.known = true;
  if (moment_ == Moment::running ? state_.world.exists(parsed.value) : offered(domain, parsed.value))
    return parsed;
  return Parsed::failure(match.found.front()->shown + " is not in sight");
}

Parsed ValueReader::new_name(Phrase phrase, int kind) {
  const Phrase name = unwrapped(phrase);
  const std::string_view text = written(name);
  if (std::none_of(name.begin(), name.end(), [](const Token& token) { return token.is_word; })) {
    return Parsed::failure("a name needs a letter or a figure");
  }
  if (text.size() > most_name_bytes) return Parsed::failure(cited(text) + " is too long for a name");
  const Type type{.tag = Tag::thing, .index = kind};
  const NameMatch match = match_name(name, names_of(&type));
  if (match.likeness <= Likeness::same_letters || is_one_of(name, {"none", "all"})) {
    return Parsed::failure(fmt::format("the name {} is already in use", cited(text)));
  }
  return {.value = state_.world.arena.add_text(text)};
}

Parsed ValueReader::record(Phrase phrase, const Record& declared) {
  std::vector<std::string> labels;
  for (const RecordField& field : declared.fields) labels.push_back(field.name);
  const Labelled parts = split_by_labels(unwrapped(phrase), labels);
  Parsed parsed = Parsed::failure(parts.error);
  std::vector<Word> items;
  for (std::size_t i = 0; i < labels.size() && !parsed.failed(); ++i) {
    const RecordField& field = declared.fields[i];
    if (const std::optional<Phrase>& part = parts.values[i]) {
      items.push_back(part->empty() && field.type->is(Tag::boolean) ? 1
                                                                    : parsed.absorb(read(*part, field.type)));
    } else if (field.initial != absent) {
      items.push_back(call(field.initial, {}).value_or(none));
    } else if (field.type->optional || field.type->tag >= Tag::list) {
      items.push_back(field.type->blank());
    } else {
      parsed.error = fmt::format("{} does not give the {}", cited(written(phrase)), spaced(field.name));
    }
  }
  return stored(parsed, items);
}

Parsed ValueReader::read(Phrase phrase, const Type* type, const Domain& domain) {
  if (phrase.empty()) return Parsed::failure("something is missing after the last word");
  if (type->optional && is_one_of(phrase, {"none", "nothing", "nobody", "noone"})) return {};
  switch (type->tag) {
    case Tag::integer: return parse_number(phrase, type->low, type->high);
    case Tag::boolean: return parse_truth(phrase);
    case Tag::dice: return parse_dice(phrase);
    case Tag::text: return {.value = state_.world.arena.add_text(written(unwrapped(phrase)))};
    case Tag::enumeration:
    case Tag::thing: return named(phrase, type, domain);
    case Tag::record: return record(phrase, state_.program->records[type->index]);
    case Tag::cost: return cost(phrase);
    case Tag::list: return list(phrase, type, domain);
    case Tag::bag: return bag(phrase, type, domain);
    case Tag::map: return map(phrase, type);
    default: return Parsed::failure(fmt::format("a {} cannot be typed", state_.program->name_of(type)));
  }
}

Parsed ValueReader::read(Phrase phrase, const Parameter& parameter,
                         const std::optional<std::vector<Word>>& earlier) {
  if (parameter.new_kind != absent) return new_name(phrase, parameter.new_kind);
  const Domain domain = earlier ? domain_of(parameter, *earlier) : std::nullopt;
  if (parameter.is_some && parameter.describe != absent) {
    return some(phrase, parameter, domain, earlier.value_or(std::vector<Word>{}));
  }
  if (parameter.type->is(Tag::text) && domain) {
    std::vector<Nameable> texts;
    for (const Word text : *domain) texts.emplace_back(text, std::string(state_.text(text)));
    return parse_match(phrase, best_match(phrase, texts, domain), texts, parameter.name);
  }
  return read(phrase, parameter.type, domain);
}

}  // namespace muster::sheets
