// The rulebook's "Other rules": values, procedures, modifiers and triggers.
#include <algorithm>
#include <array>

#include "publish/document/words.hpp"
#include "publish/rulebook/parts.hpp"
#include "publish/rulebook/prose.hpp"

namespace muster {
namespace {

bool is_modified(const RuleSet& rules, const std::string& name) {
  const auto modifies = [&](const Node& node) { return node.is(Syntax::modify) && node.text == name; };
  return std::any_of(rules.declarations.begin(), rules.declarations.end(),
                     [&](const Declaration& declaration) {
                       const ast::NodeList body = ast::Declaration{declaration.node}.members();
                       return modifies(declaration.node) || std::any_of(body.begin(), body.end(), modifies);
                     });
}

/// The names that a modifier or trigger binds are called as its target calls them.
Prose exception_prose(const RuleSet& rules, ast::Hook hook) {
  Prose prose;
  for (const Declaration& target : rules.declarations) {
    if (target.node.text != hook.name()) continue;
    const std::vector parameters = ast::Declaration{target.node}.parameters().to_vector();
    const ast::NodeList binds = hook.binds();
    for (std::size_t i = 0; i < std::min(binds.size(), parameters.size()); ++i) {
      prose.call(binds[i].text,
                 Prose(target.node).expression({.kind = Syntax::name, .text = parameters[i].name()}));
    }
  }
  return prose;
}

/// The author's words if there are any, and otherwise a formula if it is short.
std::string account_of(const RuleSet& rules, const Node& node) {
  constexpr std::size_t longest_formula = 140;
  constexpr std::size_t longest_figure = 24;
  std::string formula;
  if (const std::optional hook = ast::as<ast::Hook>(node)) {
    formula = exception_prose(rules, *hook).exception(*hook);
  } else if (const std::optional function = ast::as<ast::Function>(node);
             function && !function->definition().is(Syntax::block)) {
    formula = Prose(node).expression(function->definition());
  }
  std::string doc = doc_of(node);
  if (doc.empty()) return formula.size() > longest_formula ? "" : as_sentence(formula);
  const bool is_figure =
      formula.size() <= longest_figure && formula.find_first_of("123456789") != std::string::npos;
  return is_figure ? doc + " (" + formula + ")" : doc;
}

/// What cites no rule and has no comment is a helper. So is what a comment explains in terms of code.
bool is_for_players(const RuleSet& rules, const Node& node) {
  constexpr std::array sorts = {Syntax::value, Syntax::procedure, Syntax::named_dice,
                                Syntax::on,    Syntax::setup,     Syntax::deck};
  if (node.is(Syntax::modify) || node.is(Syntax::forbid)) return true;
  if (std::find(sorts.begin(), sorts.end(), node.kind) == sorts.end()) return false;
  if (!node.rule().empty()) return true;
  const std::string doc = node.doc();
  if (!doc.empty()) return doc.find('`') == std::string::npos;
  return !node.is(Syntax::on) && is_modified(rules, node.text);
}

/// A file that serves bots, reports or tests, and cites no rule, is not for players.
bool is_machinery(const RuleSet& rules, std::uint32_t file) {
  bool serves = false;
  for (const Declaration& declaration : rules.declarations) {
    const Node& node = declaration.node;
    if (node.span.file != file) continue;
    if (node.is(Syntax::phase) || node.is(Syntax::order) || !node.rule().empty()) return false;
    serves = serves || node.is(Syntax::bot) || node.is(Syntax::view) || node.is(Syntax::scenario) ||
             node.is(Syntax::measure);
  }
  return serves;
}

}  // namespace

Blocks other_rules(const RuleSet& rules) {
  std::vector<std::uint32_t> files;
  std::map<std::uint32_t, Table> by_file;
  for (const Node* node : declarations_for_players(rules)) {
    const std::string account = is_for_players(rules, *node) ? account_of(rules, *node) : "";
    if (account.empty()) continue;
    if (!by_file.contains(node->span.file)) files.push_back(node->span.file);
    by_file[node->span.file].rows.push_back(
        {node->is(Syntax::setup) ? "Setup" : title_of(*node), account, node->rule()});
  }
  std::erase_if(files, [&](std::uint32_t file) { return is_machinery(rules, file); });
  Document part;
  for (const std::uint32_t file : files) {
    const std::string& path = rules.sources.file(file).path;
    const std::string name = path.substr(path.find_last_of('/') + 1);
    std::string subject = name.substr(0, name.find('.'));
    std::replace(subject.begin(), subject.end(), '-', ' ');
    if (files.size() > 1) part.add(Heading{subject == "campaign" ? "General" : capitalised(subject), 2});
    part.add(without_blank_columns({{"Name", "Meaning", "Rule"}, std::move(by_file[file].rows)}));
  }
  return std::move(part.blocks);
}

}  // namespace muster
