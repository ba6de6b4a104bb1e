#include "compile/load/headings.hpp"

#include <algorithm>

#include "grammar/ast/world.hpp"
#include "grammar/tokens.hpp"
#include "program/limits.hpp"
#include "support/text.hpp"

namespace muster {

std::string as_a_name(std::string_view heading) {
  std::vector<std::string> words;
  for (std::size_t at = 0; at < heading.size(); ++at) {
    const std::size_t end = after_word(heading, at);
    if (end > at) words.push_back(fold_text(heading.substr(at, end - at)));
    at = end;
  }
  return join(words, "_");
}

std::string TableSubject::field_headed(std::string_view heading) const {
  for (const std::string& spelling :
       {as_a_name(heading), as_a_name(heading.substr(0, heading.find_first_of("([")))}) {
    if (const auto field = std::ranges::find(fields, spelling, fold_text); field != fields.end())
      return *field;
  }
  return {};
}

std::optional<TableSubject> subject_called(const RuleSet& rules, std::string_view name) {
  const auto declared = [&](std::string_view wanted) -> const Node* {
    const std::string folded = as_a_name(wanted);
    const auto found = std::ranges::find_if(rules.declarations, [&](const Declaration& each) {
      return ast::KindOrRelation::fits(each.node) && fold_text(each.node.text) == folded;
    });
    return found == rules.declarations.end() ? nullptr : &found->node;
  };
  const Node* node = declared(name);
  if (node == nullptr) return std::nullopt;
  TableSubject subject{node->text, node->is(Syntax::relation)};
  for (int level = 0; node != nullptr && level <= limits::ancestors; ++level) {
    for (const ast::Variable field : ast::KindOrRelation{*node}.fields())
      subject.fields.push_back(field.name());
    if (subject.is_relation) return subject;
    for (const Declaration& each : rules.declarations) {
      const std::optional relation = ast::as<ast::Relation>(each.node);
      if (relation && (relation->from().text == node->text || relation->to().text == node->text))
        subject.fields.push_back(relation->name());
    }
    const Node* parent = ast::Kind{*node}.parent();
    node = parent != nullptr ? declared(parent->text) : nullptr;
    if (node != nullptr && !node->is(Syntax::kind)) break;
  }
  subject.fields.insert(subject.fields.end(), {"name", "aliases"});
  return subject;
}

}  // namespace muster
