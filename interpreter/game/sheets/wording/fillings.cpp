#include "game/sheets/wording/fillings.hpp"

#include <algorithm>

#include "engine/secrecy.hpp"
#include "game/sheets/values/splits.hpp"

namespace muster::sheets {
namespace {

using Fit = Mention::Fit;

constexpr int cost_of_a_part = 2;
constexpr int cost_of_a_slip = 3;

bool means_all(const Term& term) { return term.is("all both whole entire every everything"); }
bool means_one(const Term& term) { return term.is("a an another"); }
bool is_unknown(const Term& term) {
  return term.role == Role::content && !term.has_name() && term.figure.empty();
}

/// The place of the next term that is more than a filler.
std::size_t next_word(Terms terms, std::size_t at) {
  while (at < terms.size() && (terms[at].role == Role::filler || terms[at].is("of")) && !terms[at].has_name())
    ++at;
  return at;
}

/// The names of that type that fit the term best.
std::vector<Mention> mentions_of(const Vocabulary& vocabulary, const Term& term, const Type* type) {
  std::vector<Mention> found;
  for (const Mention& name : term.names) {
    if (!vocabulary.fits(*name.referent, type)) continue;
    if (!found.empty() && name.fit < found.front().fit) found.clear();
    const bool is_new = std::ranges::find(found, name.referent, &Mention::referent) == found.end();
    if (is_new && (found.empty() || name.fit == found.front().fit)) found.push_back(name);
  }
  // Only a side is known by what it has, as "the Nubians". Anything else is left to be assumed openly.
  if (const Referent* described = found.empty() && vocabulary.is_side(type) && term.is_capitalised()
                                      ? vocabulary.described_by(term, type)
                                      : nullptr)
    found.push_back({described, Fit::part});
  return found;
}

int cost_of(Fit fit) { return fit == Fit::whole ? 0 : fit == Fit::part ? cost_of_a_part : cost_of_a_slip; }

/// One item of a list: "Roma", "2 Blades", "Blades x 2", "all the Blades" or "5 gold".
std::optional<Filling> item_at(const Vocabulary& vocabulary, const Parameter& parameter, Terms terms,
                               std::size_t begin) {
  if (begin >= terms.size()) return std::nullopt;
  const Type* type = parameter.type;
  if (type->item != nullptr && type->item->is(Tag::integer) && type->is(Tag::list)) {
    if (terms[begin].figure.empty()) return std::nullopt;
    return Filling{begin, begin + 1, terms[begin].figure};
  }
  const bool is_counted = !type->is(Tag::list) || parameter.describe != absent;
  std::string count = is_counted && !terms[begin].has_name() ? terms[begin].figure : "";
  const std::size_t at = count.empty() ? begin : next_word(terms, begin + 1);
  if (at == terms.size()) return std::nullopt;
  Filling item{begin, at + 1};
  if (type->is(Tag::cost)) {
    for (const Declared& resource : vocabulary.program().resources) {
      if (terms[at].has_any(content_stems(resource.name))) item.text = spaced(resource.name);
    }
  } else if (const auto names =
                 mentions_of(vocabulary, terms[at], named_type(vocabulary.program(), parameter));
             names.size() == 1) {
    item.text = names.front().referent->shown;
    item.cost = cost_of(names.front().fit);
    item.is_misspelt = names.front().fit == Fit::misspelt;
  }
  if (item.text.empty()) return std::nullopt;
  if (!is_counted) return item;

  const std::size_t after = at + (at + 1 < terms.size() && terms[at + 1].is("x") ? 2 : 1);
  if (count.empty() && after < terms.size() && (after > at + 1 || terms[after].key().starts_with('x'))) {
    count = terms[after].figure;
    item.end = count.empty() ? item.end : after + 1;
  }
  const bool is_all = begin > 0 && (means_all(terms[begin - 1]) || terms[begin - 1].is("the my our"));
  if (count.empty() && begin > 0 && terms[begin - 1].is("both")) count = "2";
  if (count.empty()) count = is_all && parameter.domain != absent ? greatest_number : "1";
  item.text = count + ' ' + item.text;
  return item;
}

class FillingFinder {
 public:
  FillingFinder(const Vocabulary& vocabulary, const Shape& shape, int parameter, Terms terms)
      : vocabulary_(vocabulary),
        shape_(shape),
        slot_(shape.slots[parameter]),
        parameter_(shape.form->parameters[parameter]),
        terms_(terms) {}

  std::vector<Filling> find() {
    const Type* type = parameter_.type;
    for (std::size_t i = 0; i < terms_.size(); ++i) {
      if (type->is(Tag::integer)) {
        add_number(i);
      } else if (type->is(Tag::text)) {
        add_text(i);
      } else if (type->is(Tag::thing) || type->is(Tag::enumeration)) {
        add_names(i);
      } else if (type->is(Tag::list) || type->is(Tag::bag) || type->is(Tag::cost)) {
        add_items(i);
      }
    }
    return std::move(found_);
  }

 private:
  /// "to Ostia and then Capua" goes by way of Ostia.
  [[nodiscard]] bool is_a_stage(const Filling& filling) const {
    const Terms rest = terms_.subspan(filling.end);
    const auto next = std::ranges::find_if(rest, [](const Term& term) { return !term.is_empty_word(); });
    return slot_.cues.contains(Cue::via) && next != rest.end() && next->has_name() &&
           std::any_of(rest.begin(), next,
                       [](const Term& term) { return term.is("then") || term.cue == Cue::to; });
  }

  void add(Filling filling) {
    filling.cue = terms_[filling.end - 1].is_possessive ? Cue::of : cue_of(terms_, filling.begin);
    if (filling.cue == Cue::to && is_a_stage(filling)) filling.cue = Cue::via;
    std::optional<int> nearest;
    for (const Cue wanted : slot_.cues) {
      const std::optional<int> distance = distance_between(filling.cue, wanted);
      if (distance && (!nearest || *distance < *nearest)) nearest = distance;
    }
    if (!nearest || (slot_.cues == std::set{Cue::via} && filling.cue != Cue::via)) return;
    // In "have a look at Capua", the "at" belongs to the verb.
    const bool is_object = parameter_.type->is(Tag::thing) && filling.cue == Cue::at && filling.begin > 1 &&
                           terms_[filling.begin - 2].is_synonym &&
                           terms_[filling.begin - 2].tokens.size() > 1;
    // "at 60 gold" is a price, and no gift.
    const bool is_price = !is_object && (filling.cue == Cue::at || filling.cue == Cue::for_) && *nearest > 1;
    // Beside another amount it is what that one costs: "give 30 food for 45 gold" gives no gold.
    const auto is_figure = [](const Term& term) { return !term.figure.empty(); };
    if (is_price && !terms_[filling.begin].figure.empty() &&
        std::ranges::any_of(terms_.first(filling.begin), is_figure))
      return;
    filling.cost += is_price ? 3 : filling.is_well_cued ? std::min(*nearest, 1) : *nearest;
    filling.is_well_cued = filling.is_well_cued || (*nearest == 0 && filling.cue != Cue::bare);
    found_.push_back(std::move(filling));
  }

  /// "150g" is 150 gold.
  static bool is_unit(const Term& term, const Stems& units) {
    const auto begins = [&](const std::string& unit) {
      return term.key().size() == 1 && unit.starts_with(term.key());
    };
    return term.has_any(units) || (term.role == Role::content && std::ranges::any_of(units, begins));
  }

  /// "100 food at 2 gold each" is for 200 gold.
  [[nodiscard]] std::string times_the_amount(std::size_t price) const {
    std::vector<const Term*> others;
    for (const Term& term : terms_) {
      if (!term.figure.empty() && &term != &terms_[price]) others.push_back(&term);
    }
    if (others.empty()) return terms_[price].figure;
    constexpr Word most = 1'000'000;
    const Parsed each = parse_number(tokens_of(terms_[price].figure), 0, most);
    const Parsed amount = parse_number(tokens_of(others.front()->figure), 0, most);
    if (others.size() > 1 || each.failed() || amount.failed()) return {};
    return std::to_string(each.value * amount.value);
  }

  void add_number(std::size_t at) {
    const Term& term = terms_[at];
    Filling filling{at, at + 1,
                    means_all(term)   ? std::string(greatest_number)
                    : means_one(term) ? "1"
                                      : term.figure};
    if (filling.text.empty()) return;
    const std::size_t next = next_word(terms_, at + 1);
    const auto counts = [&](const Shape::Slot& slot) {
      if (next == terms_.size()) return false;
      const Type* counted = slot.counted == absent
                                ? nullptr
                                : named_type(vocabulary_.program(), shape_.form->parameters[slot.counted]);
      return is_unit(terms_[next], slot.units) || !mentions_of(vocabulary_, terms_[next], counted).empty();
    };
    filling.is_well_cued = counts(slot_);
    if (!filling.is_well_cued && (means_one(term) || std::ranges::any_of(shape_.slots, counts))) return;
    if (filling.is_well_cued && is_unit(terms_[next], slot_.units)) filling.end = next + 1;
    filling.cost = (filling.is_well_cued ? 0 : 1) + (term.figure.empty() ? 1 : 0);
    if (!term.figure.empty() && filling.end < terms_.size() && terms_[filling.end].is("each apiece per"))
      filling.text = times_the_amount(at);
    if (!filling.text.empty()) add(std::move(filling));
  }

  void add_names(std::size_t at) {
    for (const Mention& name : mentions_of(vocabulary_, terms_[at], parameter_.type)) {
      // "second army" is not the only army.
      const bool is_qualified = at > 0 && is_unknown(terms_[at - 1]) && terms_[at - 1].stems.size() < 2 &&
                                !vocabulary_.is_orders_word(terms_[at - 1]);
      if (name.fit == Fit::part && is_qualified) continue;
      add({.begin = at,
           .end = at + 1,
           .text = name.referent->shown,
           .cost = cost_of(name.fit),
           .is_misspelt = name.fit == Fit::misspelt,
           .thing = parameter_.type->is(Tag::thing) ? name.referent->value : none});
    }
  }

  void add_items(std::size_t at) {
    if (terms_[at].stems.contains(stem_of("none")) && !parameter_.type->is(Tag::cost))
      add({at, at + 1, "none", 1});
    if (terms_[at].is("all everything everyone everybody") &&
        (parameter_.domain != absent || parameter_.type->is(Tag::list)))
      add({at, at + 1, "all", 1});
    if (const std::optional<Filling> items = items_at(vocabulary_, parameter_, terms_, at)) {
      add(*items);
      // The last of "A, B then C" may be where the others lead to.
      for (std::size_t end = at + 1; end < items->end && slot_.cues.contains(Cue::via); ++end) {
        if (terms_[end].role == Role::joint) add(*items_at(vocabulary_, parameter_, terms_.first(end), at));
      }
    }
  }

  /// "Home Guard" and "new model army" begin with words that elsewhere say nothing.
  [[nodiscard]] std::size_t start_of_name(std::size_t first_content) const {
    const auto is_plain = [](const Term& term) {
      return term.is_empty_word() && term.cue == Cue::bare && term.tokens.front().is_word;
    };
    std::size_t start = first_content;
    while (start > 1 && is_plain(terms_[start - 1]) && terms_[start - 1].role != Role::joint) --start;
    const bool is_announced = terms_[start - 1].cue == Cue::as && !terms_[first_content].is_capitalised();
    while (start < first_content &&
           (terms_[start].is("i a an") ||
            (!terms_[start].is_capitalised() && (!is_announced || terms_[start].is("the my our")))))
      ++start;
    return start;
  }

  /// Quoted text; or a new name, which follows a word such as "called" or has capitals.
  void add_text(std::size_t at) {
    const Term& first = terms_[at];
    if (first.is_quoted) return add({at, at + 1, std::string(written(first.tokens))});
    if (parameter_.new_kind == absent || first.role != Role::content || !first.figure.empty() || at == 0 ||
        (first.is_synonym && !first.is_capitalised()))
      return;
    const Cue cue = cue_of(terms_, at);
    const bool is_announced =
        cue == Cue::as || terms_[at - 1].cue == Cue::as || (cue != Cue::bare && slot_.cues.contains(cue));
    if ((!is_announced || terms_[at - 1].is("a an")) && !first.is_capitalised()) return;
    std::size_t end = at + 1;
    while (end < terms_.size() &&
           (terms_[end].is_capitalised() || terms_[end - 1].is_possessive || terms_[end].key() == "'" ||
            (is_announced && terms_[end].role == Role::content)))
      ++end;
    if (end == at + 1 && first.has_name()) return;
    at = start_of_name(at);
    const std::string name(written(terms_.subspan(at, end - at)));
    add({.begin = at, .end = end, .text = name, .is_well_cued = is_announced});
  }

  const Vocabulary& vocabulary_;
  const Shape& shape_;
  const Shape::Slot& slot_;
  const Parameter& parameter_;
  Terms terms_;
  std::vector<Filling> found_;
};

}  // namespace

std::optional<Filling> items_at(const Vocabulary& vocabulary, const Parameter& parameter, Terms sentence,
                                std::size_t begin) {
  std::optional<Filling> items = item_at(vocabulary, parameter, sentence, begin);
  while (items) {
    std::size_t next = items->end;
    while (next < sentence.size() &&
           (sentence[next].is(", and & + plus then / of") || sentence[next].role == Role::filler))
      ++next;
    const std::optional<Filling> item = item_at(vocabulary, parameter, sentence, next);
    if (!item) break;
    items->end = item->end;
    items->text += ", " + item->text;
    items->cost += item->cost;
    items->is_misspelt = items->is_misspelt || item->is_misspelt;
  }
  return items;
}

std::vector<Filling> fillings_of(const Vocabulary& vocabulary, const Shape& shape, int parameter,
                                 Terms sentence) {
  vocabulary.reader().effort().spend(sentence.size() * Effort::of_a_token);
  return FillingFinder(vocabulary, shape, parameter, sentence).find();
}

Cue cue_of(Terms sentence, std::size_t term) {
  int adjectives = 0;
  for (std::size_t i = term; i-- > 0;) {
    const Term& before = sentence[i];
    // "to the port of Ostia"
    const bool is_apposition =
        before.is("of") && i > 1 && is_unknown(sentence[i - 1]) && sentence[i - 2].is("the my our");
    if (before.cue != Cue::bare && !is_apposition) return before.cue;
    if (before.is("off")) return Cue::from;
    if (is_apposition || before.role == Role::filler || before.is(":")) continue;
    if (!is_unknown(before) || i == 0 || !sentence[i - 1].is("the my our") || ++adjectives > 1) break;
  }
  return Cue::bare;
}

std::vector<HeldThing> things_held_by(ValueReader& reader, Word thing) {
  State& state = reader.state();
  std::vector<HeldThing> held;
  if (!state.world.exists(thing)) return held;
  reader.effort().spend(Effort::of_a_rule);
  for (const FieldId id : state.program->kinds[state.world.kind_of(thing)].fields) {
    const Field& field = state.program->fields[id];
    if (!field.type->is(Tag::thing) || !includes(audience_of(state, thing, field), reader.viewer())) continue;
    if (const Word value = state.world.at(thing, field.offset); value != none)
      held.emplace_back(&field, value);
  }
  return held;
}

bool is_described_by(ValueReader& reader, Word thing, const Term& term) {
  for (const auto& [field, value] : things_held_by(reader, thing)) {
    for (const Mention& name : term.names) {
      if (name.fit != Fit::misspelt && name.referent->tag == Tag::thing && name.referent->value == value)
        return true;
    }
  }
  return false;
}

}  // namespace muster::sheets
