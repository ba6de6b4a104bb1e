#include "compile/load/layers.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "compile/load/amend.hpp"
#include "grammar/ast/scenarios.hpp"

namespace muster {
namespace {

bool is_amendment(const Node& node) {
  return node.is(Syntax::extend) || node.is(Syntax::replace_row) || node.is(Syntax::insert);
}

bool calls_base(const Node& node) {
  const bool names_base = (node.is(Syntax::call) || node.is(Syntax::name)) && node.text == "base";
  return names_base || std::any_of(node.children.begin(), node.children.end(), calls_base);
}

/// A declaration with no name is marked from its start, as only its first line is shown.
Span name_span(const Node& node) {
  const Node* label = ast::Declaration{node}.label();
  return label != nullptr ? label->span : node.text_span;
}

}  // namespace

void Layers::lay(Layer layer) {
  if (layer.overlay) overlays_.insert(layer_);
  std::vector<Node> replacements;
  std::vector<Node> amendments;
  for (const Node& node : layer.declarations) {
    if (const std::optional removal = ast::as<ast::Removal>(node)) remove(*removal);
  }
  for (Node& node : layer.declarations) {
    if (node.is(Syntax::extend) || node.is(Syntax::insert) || node.is(Syntax::remove)) {
      if (std::optional<Node> remark = take_remark(node)) add(std::move(*remark));
    }
    if (node.is(Syntax::replace)) {
      replacements.push_back(std::move(node));
    } else if (is_amendment(node)) {
      amendments.push_back(std::move(node));
    } else if (!node.is(Syntax::remove)) {
      add(std::move(node));
    }
  }
  for (Node& node : replacements) replace(std::move(node));
  for (Node& node : amendments) amend(std::move(node));
  for (NamedData& data : layer.data) {
    data.file.layer = layer_;
    data_.push_back(std::move(data));
  }
  rules_.top_layer = layer_++;
}

void Layers::finish() {
  for (Slot& slot : slots_) {
    if (!slot.removed) rules_.declarations.push_back(std::move(slot.declaration));
  }
  for (NamedData& data : data_) rules_.data.push_back(std::move(data.file));
}

Layers::Slots Layers::named(const Identity& identity) {
  Slots found;
  const auto [first, last] = index_.equal_range({identity.space, identity.name});
  for (auto entry = first; entry != last; ++entry) {
    if (!slots_[entry->second].removed) found.push_back(&slots_[entry->second]);
  }
  return found;
}

Layers::Slots Layers::targets(const Identity& identity, std::string_view keyword, std::string_view verb,
                              Span span) {
  Slots candidates = named(identity);
  Slots found = candidates;
  std::erase_if(found, [&](const Slot* slot) { return slot->identity.label != identity.label; });
  // The only one of its name needs no label, and a map's label is only the source of its rows.
  const bool label_is_implied =
      identity.label.empty() || keyword == "map" || (keyword == "forbid" && verb == "replace");
  if (found.empty() && candidates.size() == 1 && label_is_implied) return candidates;
  if (!found.empty() || incomplete_ || (diagnostics_.is_full() && diagnostics_.has_errors())) return found;

  std::vector<std::string> names;
  for (const auto& [key, slot] : index_) {
    if (key.first == identity.space && !slots_[slot].removed) names.push_back(key.second);
  }
  std::string hint = did_you_mean(identity.name, names);
  if (hint.empty() && verb != "remove" && verb != "change")
    hint = fmt::format("To add a new one, leave out `{}`.", verb);
  if (!candidates.empty()) hint = "Name one by its label:";
  for (const Slot* slot : candidates) hint += "\n  " + describe(keyword, slot->identity);
  diagnostics_.error(span, fmt::format("there is no {} to {}", describe(keyword, identity), verb), hint);
  return {};
}

void Layers::add(Node node) {
  if (node.is(Syntax::error)) {
    excuse_missing();
    slots_.push_back({{std::move(node), layer_}});
    return;
  }
  Identity identity = identity_of(node, rules_.sources);
  for (const Slot* other : identity.repeats == Identity::Repeats::freely ? Slots{} : named(identity)) {
    const bool same_layer = other->declaration.layer == layer_;
    if (other->identity.label != identity.label ||
        (same_layer && identity.repeats != Identity::Repeats::never))
      continue;
    const Node& first = other->declaration.node;
    if (gives_way_(first, node)) continue;
    const bool same_sort = keyword_of(first) == keyword_of(node);
    const char* own_advice = identity.name.empty() ? "Join the two into one." : "Rename one of them.";
    diagnostics_.add(
        {Severity::error,
         same_sort ? describe(keyword_of(node), identity) + " is declared twice"
                   : identity.name + " is the name of two things",
         {{name_span(node), {}},
          {name_span(first), fmt::format("first declared here, with `{}`", keyword_of(first))}},
         same_layer || !same_sort ? own_advice : "To change the earlier one, put `replace` before this."});
    return;
  }
  index_.emplace(std::pair(identity.space, identity.name), slots_.size());
  const Span origin = node.span;
  slots_.push_back({{.node = std::move(node), .layer = layer_, .origin = origin}, std::move(identity)});
}

void Layers::remove(ast::Removal removal) {
  if (removal.keyword() == "data") {
    remove_data(removal);
  } else if (removal.keyword() == "scenarios") {
    for (Slot& slot : slots_) slot.removed = slot.removed || ast::is_a_test(slot.declaration.node);
  } else if (const std::optional<Identity> identity = identity_removed_by(removal)) {
    const Node* name = removal.target();
    for (Slot* slot :
         targets(*identity, removal.keyword(), "remove", name != nullptr ? name->span : removal.span())) {
      slot->removed = !silence_chapter(slot->declaration.node);
      if (!slot->declaration.node.is(Syntax::phase)) continue;
      for (Slot* turn : named({"turn"})) drop_phase(turn->declaration.node, identity->name);
    }
  } else {
    diagnostics_.error(removal.name_span(),
                       fmt::format("`{}` is not a sort of declaration", removal.keyword()),
                       "Say what it is, then its name: `remove order NAME`, `remove modify NAME \"Label\"`.");
  }
}

void Layers::remove_data(ast::Removal removal) {
  const std::string ending = '/' + removal.target_name();
  const auto is_meant = [&](const NamedData& data) { return data.name.ends_with(ending); };
  for (const NamedData& data : data_) {
    if (!is_meant(data)) continue;
    for (Slot& remark : slots_) remark.removed = remark.removed || remark.declaration.node.span == data.line;
  }
  if (std::erase_if(data_, is_meant) > 0 || incomplete_) return;
  diagnostics_.error(removal.span(), "the base has no such data file to remove",
                     "Name it as the base's `data` line does.");
}

void Layers::check_clash(const Slot& slot, const Node& replacement) {
  if (!slot.replaced) return;
  const bool same_layer = slot.declaration.layer == layer_;
  if (!same_layer && (!overlays_.contains(slot.declaration.layer) || calls_base(replacement))) return;
  diagnostics_.add({same_layer ? Severity::error : Severity::warning,
                    describe(keyword_of(replacement), slot.identity) + " is replaced twice",
                    {{name_span(replacement), {}}, {name_span(slot.declaration.node), "also replaced here"}},
                    same_layer ? "Keep one of them." : "The two variants clash, and the later one wins."});
}

void Layers::replace(Node change) {
  Node node = declaration_in(std::move(change));
  const Identity identity = identity_of(node, rules_.sources);
  const Slots found = targets(identity, keyword_of(node), "replace", name_span(node));
  if (found.empty()) return;
  for (Slot* slot : found) slot->removed = slot != found.front();
  Slot& slot = *found.front();
  check_clash(slot, node);
  inherit(node, slot.declaration.node);
  const bool has_old_prose = inherit_prose(node, slot.declaration.node);
  const Span origin = slot.declaration.origin;
  std::shared_ptr<const Declaration> base;
  // What is replaced outright may use things that the variant has removed.
  if ((slot.declaration.node.is(Syntax::value) || slot.declaration.node.is(Syntax::procedure)) &&
      calls_base(node)) {
    const bool repeat = slot.replaced && slot.declaration.layer == layer_;
    base = repeat ? slot.declaration.base : std::make_shared<const Declaration>(std::move(slot.declaration));
  }
  slot = {{std::move(node), layer_, std::move(base), origin, has_old_prose}, identity, true};
}

/// A field that does not give way is reported when the kind is declared.
void Layers::offer_fields(const Node& target, const Node& addition) {
  if (!target.is(Syntax::kind) && !target.is(Syntax::relation)) return;
  const ast::NodeList fields = ast::Declaration{target}.members();
  for (const Node& added : ast::Declaration{addition}.members()) {
    const auto same = std::ranges::find(fields, added.text, &Node::text);
    if (same != fields.end()) gives_way_(*same, added);
  }
}

void Layers::amend(Node change) {
  if (change.is(Syntax::insert)) {
    for (Slot* turn : targets({"turn"}, "turn", "change", change.span)) {
      insert_phase(turn->declaration.node, ast::Insertion{change}, diagnostics_);
    }
  } else if (change.is(Syntax::replace_row)) {
    for (Slot* table : targets({"", change.text}, "table", "change", change.text_span)) {
      replace_row(table->declaration.node, ast::RowReplacement{change}, rules_.sources, diagnostics_);
    }
  } else {
    const Node addition = declaration_in(std::move(change));
    for (Slot* slot :
         targets(identity_of(addition, rules_.sources), keyword_of(addition), "extend", addition.text_span)) {
      offer_fields(slot->declaration.node, addition);
      extend(slot->declaration.node, addition, diagnostics_);
    }
  }
}

}  // namespace muster
