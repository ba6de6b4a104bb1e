// The rules that players need and that have no prose. The book owns up to them, and `check` lists them.
#include "grammar/ast/hooks.hpp"
#include "publish/document/words.hpp"
#include "publish/rulebook/parts.hpp"
#include "publish/view/world_tables.hpp"

namespace muster {
namespace {

/// What players would call it; empty if they need not be told of it.
std::string as_a_rule(const Node& node, const Outline& outline) {
  const std::string name = heading_for(node.text);
  const Node* label = ast::Declaration{node}.label();
  const std::string labelled = label != nullptr ? "“" + label->text + "”, " : "";
  switch (node.kind) {
    case Syntax::phase: return "the " + name + " phase";
    case Syntax::order: return ast::Order{node}.giver()->text == "umpire" ? "" : "the order " + name;
    case Syntax::question:
      return ast::is_name(*ast::Question{node}.addressee(), "umpire") ? "" : "the question " + name;
    case Syntax::effect: return "the effect " + name;
    case Syntax::condition: return "the condition " + name;
    case Syntax::letters: return "what becomes of letters";
    case Syntax::setting: return "the setting " + name;
    case Syntax::remark: return node.notes.empty() ? "what is added to " + name : "";
    case Syntax::setup: return "a part of the setting up";
    case Syntax::ending: return "a way in which the game ends";
    case Syntax::modify: return labelled + "a change to " + name;
    case Syntax::forbid: return "a ban on the order " + name;
    case Syntax::on:
      return labelled + "something that follows from " +
             heading_for(node.text.substr(0, node.text.find('.')));
    case Syntax::value:
    case Syntax::procedure:
    case Syntax::named_dice:
      return node.rule().empty() || outline.is_quoted(node) ? "" : "the rule for " + name;
    default: return {};
  }
}

void add_rows(ast::Table table, std::vector<Unexplained>& found) {
  for (const ast::Row row : table.rows()) {
    if (row.block() == nullptr || !row.doc().empty()) continue;
    found.push_back({row.keys_span(), "what some rows of the table " + title_of(table) + " do"});
  }
}

}  // namespace

std::vector<Unexplained> unexplained_rules(const Outline& outline) {
  std::vector<Unexplained> found;
  for (const Entry entry : outline.entries()) {
    const Node& node = entry.node();
    if (outline.is_stale(entry)) {
      found.push_back({node.text_span, after_lead("how a variant changes", title_of(node))});
    } else if (std::string what = as_a_rule(node, outline); node.doc().empty() && !what.empty()) {
      found.push_back({node.text_span, std::move(what)});
    }
    if (const std::optional table = ast::as<ast::Table>(node)) add_rows(*table, found);
    for (const ast::ScoreLine line :
         node.is(Syntax::score) ? ast::Score{node}.lines() : ast::ListOf<ast::ScoreLine>()) {
      if (line.doc().empty())
        found.push_back({line.label().span, "the points for " + ast::plain_text(line.label())});
    }
  }
  return found;
}

}  // namespace muster
