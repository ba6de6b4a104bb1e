#include "program/learning/policy.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace muster::learning {
namespace {

constexpr std::size_t most_slots = 16;
constexpr std::size_t most_heads = 6;
constexpr std::size_t most_kinds_classed = 4;

using Names = std::vector<std::string>;

/// Of an enum's members, or of false and true.
Names member_names(const Program& program, const Type* type) {
  if (type->is(Tag::boolean)) return {"false", "true"};
  Names names;
  if (!type->is(Tag::enumeration)) return names;
  for (const Member& member : program.enumerations[type->index].members) {
    if (std::ssize(names) < most_members_noticed) names.push_back(member.name);
  }
  return names;
}

void add_slot_names(const Program& program, const Features& features, const Slot& slot, Names& names) {
  const auto add = [&](std::string_view name) { names.push_back(fmt::format("{}: {}", slot.name, name)); };
  for (const char* name : {"is none", "size", "share of the most", "is the least", "is the most"}) add(name);
  for (const std::string& member : member_names(program, slot.item)) add("is " + member);
  if (!slot.item->is(Tag::thing)) return;
  for (const Trait& trait : features.of_kind[slot.item->kind()]) add(trait.name);
  for (const char* name : {"in the same place", "next door", "distance", "undefended", "odds",
                           "odds under 2 to 3", "odds up to even", "odds up to 3 to 2", "odds up to 5 to 2",
                           "odds over 5 to 2", "attacked by earlier orders", "odds with earlier orders",
                           "reinforced by earlier orders", "borders what earlier orders name"})
    add(name);
  for (const Landmark& landmark : features.landmarks) add("nearer to " + landmark.name);
}

Names slot_class_names(const Program& program, const Slot& slot) {
  Names names{"left out"};
  if (slot.type->is_collection()) {
    names.insert(names.end(), {"none", "one", "a few", "many", "all"});
  } else if (slot.type->is(Tag::integer)) {
    for (const Word step : number_steps) names.push_back(fmt::format("from {}", step));
  } else if (slot.type->is(Tag::thing)) {
    for (const KindId kind : slot.kinds) {
      for (const std::string_view whose : allegiance_names) {
        for (const std::string_view range : range_names)
          names.push_back(fmt::format("{}, {}, {}", program.kinds[kind].name, whose, range));
      }
    }
  } else {
    names.emplace_back("any");
    for (std::string& member : member_names(program, slot.type)) names.push_back("as " + std::move(member));
  }
  return names;
}

void add_slot(const Program& program, Features& features, FormFeatures& form, std::string name,
              const Type* type) {
  const bool has_items = type->is(Tag::list) || type->is(Tag::bag);
  Slot slot{std::move(name), type, has_items ? type->item : type, features.size, 0, features.classes};
  features.size += value_features + static_cast<int>(member_names(program, slot.item).size());
  if (slot.item->is(Tag::thing)) {
    slot.first_pair = features.size + static_cast<int>(features.of_kind[slot.item->kind()].size());
    features.size = slot.first_pair + pair_features + static_cast<int>(features.landmarks.size());
    slot.kinds = {slot.item->kind()};
    for (const KindId heir : program.kinds.ids()) {
      if (program.kinds[heir].parent == slot.item->kind() && slot.kinds.size() < most_kinds_classed)
        slot.kinds.push_back(heir);
    }
  }
  features.classes += static_cast<int>(slot_class_names(program, slot).size());
  form.slots.push_back(std::move(slot));
}

void add_heads(const Program& program, FormFeatures& form, const Slot& slot) {
  const auto add = [&](int feature) {
    if (form.heads.size() < most_heads) form.heads.push_back(slot.first + feature);
  };
  if (slot.type->optional) add(value_none);
  if (slot.type->is(Tag::integer)) add(value_share);
  const int members = slot.type == slot.item ? static_cast<int>(member_names(program, slot.type).size()) : 0;
  for (int i = slot.type->is(Tag::boolean) ? 1 : 0; i < members; ++i) add(value_features + i);
}

/// `question` is the form again, or null for an order.
FormFeatures lay_out(const Program& program, Features& features, const Form& declared,
                     const Question* question) {
  const bool is_order = question == nullptr;
  FormFeatures form{.first = features.size, .first_class = features.classes};
  features.size += choice_features + static_cast<int>(features.of_situation.size());
  // The situation tells of an order's giver, so he needs no features here.
  if (is_order) add_slot(program, features, form, "self", nothing_type);
  for (std::size_t i = 0; !is_order && i < declared.context.size(); ++i)
    add_slot(program, features, form, question->context_names[i], declared.context[i]);
  form.situation_size = features.size - form.first;
  for (const Parameter& parameter : declared.parameters) {
    const bool is_a_thing = parameter.type->is(Tag::thing) && !parameter.type->optional;
    if (is_order && is_a_thing && parameter.reads == 0 && form.subject == absent)
      form.subject = static_cast<int>(form.slots.size());
    add_slot(program, features, form, parameter.name, parameter.type);
    if (!is_order) add_heads(program, form, form.slots.back());
  }
  form.first_product = features.size;
  form.end = features.size += static_cast<int>(form.heads.size()) * form.situation_size;
  form.end_class = features.classes;
  return form;
}

}  // namespace

Features::Features(const Program& program, Roles guessed)
    : Traits(program, std::move(guessed)), first_question(static_cast<int>(program.orders.size())) {
  const auto add = [&](const Form& form, const Question* question, bool is_for_sides) {
    const bool fits = form.context.size() + form.parameters.size() <= most_slots;
    forms.push_back(is_for_sides && fits ? lay_out(program, *this, form, question) : FormFeatures{});
  };
  for (const Order& order : program.orders) add(order, nullptr, !order.by_umpire && !order.only_agrees);
  for (const Question& question : program.questions) add(question, &question, !question.to_umpire);
}

const Form& Features::declared(const Program& program, int form) const {
  if (form < first_question) return program.orders[OrderId(form)];
  return program.questions[QuestionId(form - first_question)];
}

Names Features::names(const Program& program, int form) const {
  const FormFeatures& laid = forms[form];
  if (laid.slots.empty()) return {};
  Names names{"at all",
              "number of choices",
              "earlier orders of this sort",
              "earlier orders",
              "earlier orders for its subject",
              "earlier orders to where its subject is",
              "earlier orders of this sort for its subject"};
  for (const Trait& trait : of_situation) names.push_back(trait.name);
  for (const Slot& slot : laid.slots) add_slot_names(program, *this, slot, names);
  for (const int head : laid.heads) {
    for (int i = 0; i < laid.situation_size; ++i)
      names.push_back(fmt::format("{}, by {}", names[head - laid.first], names[i]));
  }
  return names;
}

Names Features::class_names(const Program& program, int form) const {
  Names names;
  for (const Slot& slot : forms[form].slots) {
    for (const std::string& name : slot_class_names(program, slot))
      names.push_back(fmt::format("pass rate of {}: {}", slot.name, name));
  }
  return names;
}

}  // namespace muster::learning
