#include "compile/load/amend.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "compile/load/identity.hpp"
#include "grammar/ast/forms.hpp"
#include "grammar/tree.hpp"

namespace muster {
namespace {

/// The clause with this keyword, added if it was absent.
Node& clause_in(Node& node, const std::string& keyword) {
  for (Node& child : children_of(node)) {
    if (child.is(Syntax::clause) && child.text == keyword) return child;
  }
  return children_of(node).emplace_back(Node{Syntax::clause, node.span, keyword, node.text_span});
}

bool is_prose(const Node& note) { return ast::Note{note}.is_prose(); }

bool has_members(const Node& node) {
  return find_clause(node, "body") != nullptr || node.is(Syntax::kind) || node.is(Syntax::relation) ||
         node.is(Syntax::effect);
}

void add_member(Node& target, Node member) {
  std::vector<Node>& members = children_of(clause_in(target, "body"));
  auto place = members.end();
  if (target.is(Syntax::order) && !member.is(Syntax::block)) {
    place =
        std::find_if(members.begin(), members.end(), [](const Node& each) { return each.is(Syntax::block); });
  } else if (target.is(Syntax::table)) {
    place = std::find_if(members.begin(), members.end(),
                         [](const Node& row) { return row.is(Syntax::error) || ast::Row{row}.is_else(); });
  } else if (target.is(Syntax::bot)) {
    std::erase_if(members,
                  [&](const Node& each) { return each.kind == member.kind && each.text == member.text; });
    place = members.end();
  }
  members.insert(place, std::move(member));
}

/// The `@rule` of an `extend` is the source of what it adds, and not of what was there.
void add_members(Node& target, const Node& addition) {
  const auto rule = std::ranges::find(addition.notes, "rule", &Node::text);
  for (Node member : ast::Declaration{addition}.members()) {
    if (rule != addition.notes.end()) member.notes.push_back(*rule);
    add_member(target, std::move(member));
  }
  for (const Node& note : addition.notes) {
    if (note.text != "rule") target.notes.push_back(note);
  }
}

/// The lines of a turn, and those of each group in it.
std::vector<std::vector<Node>*> lists_of_phases(Node& turn) {
  std::vector<std::vector<Node>*> lists{&children_of(clause_in(turn, "body"))};
  for (std::size_t i = 0; i < lists.size(); ++i) {
    for (Node& line : *lists[i]) {
      if (line.is(Syntax::group)) lists.push_back(&children_of(clause_in(line, "body")));
    }
  }
  return lists;
}

bool changes_parameters(ast::Declaration target, ast::Declaration addition) {
  const ast::ListOf<ast::Parameter> old = target.parameters();
  const ast::ListOf<ast::Parameter> given = addition.parameters();
  return find_clause(addition, "parameters") != nullptr &&
         !std::equal(old.begin(), old.end(), given.begin(), given.end(),
                     [](ast::Parameter a, ast::Parameter b) { return a.name() == b.name(); });
}

}  // namespace

std::vector<Node> declarations_in(Node file) { return std::move(children_of(file)); }

Node declaration_in(Node variation) {
  Node declaration = std::move(children_of(variation).front());
  declaration.notes = std::move(variation.notes);
  return declaration;
}

void extend(Node& target, const Node& addition, Diagnostics& diagnostics) {
  const auto refuse = [&](std::string message, std::string hint) {
    diagnostics.add({Severity::error,
                     std::move(message),
                     {{addition.text_span, {}}, {target.text_span, "declared here"}},
                     std::move(hint)});
  };
  if (target.kind != addition.kind) {
    refuse(fmt::format("{} is declared with `{}`", target.text, keyword_of(target)),
           fmt::format("Write `extend {}`.", keyword_of(target)));
  } else if (!has_members(target)) {
    refuse(fmt::format("a {} has no list of members to extend", keyword_of(target)),
           "Use `replace`, in which a value or procedure may call `base`. To add to a phase, write `on end "
           "PHASE { … }`.");
  } else if (changes_parameters({target}, {addition})) {
    refuse("`extend` cannot change parameters", "Leave them out, or use `replace`.");
  } else {
    add_members(target, addition);
    for (const Node& clause : addition.children) {
      if (!clause.is(Syntax::clause) || clause.text == "body" || clause.text == "parameters") continue;
      Node& own = clause_in(target, clause.text);
      if (clause.text == "meanwhile") {
        children_of(own).insert(children_of(own).end(), children_of(clause).begin(),
                                children_of(clause).end());
      } else {
        own = clause;
      }
    }
  }
}

void inherit(Node& replacement, const Node& old) {
  if (replacement.kind != old.kind || !(old.is(Syntax::setting) || old.is(Syntax::state))) return;
  for (const Node& clause : old.children) {
    if (clause.text != "default" && find_clause(replacement, clause.text) == nullptr)
      children_of(replacement).push_back(clause);
  }
}

bool inherit_prose(Node& replacement, const Node& old) {
  if (!replacement.doc().empty() || old.doc().empty()) return false;
  std::ranges::copy_if(old.notes, std::back_inserter(replacement.notes),
                       [](const Node& note) { return is_prose(note) || ast::Note{note}.is_title(); });
  return true;
}

std::optional<Node> take_remark(Node& change) {
  Node remark{.kind = Syntax::remark, .span = change.span, .text_span = change.text_span};
  bool needs_prose = false;
  if (const std::optional variation = ast::as<ast::Variation>(change)) {
    const Node& target = variation->declaration();
    if (target.is(Syntax::bot) || target.is(Syntax::view) || target.is(Syntax::map_key)) return std::nullopt;
    remark.text = target.text;
    remark.text_span = target.text_span;
    const ast::NodeList added = ast::Declaration{target}.members();
    needs_prose = (ast::Form::fits(target) || target.is(Syntax::effect)) &&
                  std::ranges::all_of(added, [](const Node& member) { return member.doc().empty(); }) &&
                  !std::ranges::all_of(added, &ast::Pattern::fits);
  }
  std::ranges::copy_if(change.notes, std::back_inserter(remark.notes), is_prose);
  if (std::erase_if(change.notes, is_prose) == 0 && !needs_prose) return std::nullopt;
  return remark;
}

void replace_row(Node& table, ast::RowReplacement change, const Sources& sources, Diagnostics& diagnostics) {
  if (!table.is(Syntax::table)) {
    diagnostics.error(change.name_span(), table.text + " is not a table");
    return;
  }
  const ast::NodeList keys = change.row().keys();
  std::string listed;
  for (Node& row : children_of(clause_in(table, "body"))) {
    const ast::NodeList own = row.is(Syntax::row) ? ast::Row{row}.keys() : ast::NodeList();
    if (std::equal(keys.begin(), keys.end(), own.begin(), own.end(), same_tree)) {
      row = change.row().node();
      row.notes = change.node().notes;
      return;
    }
    listed += fmt::format("{}{}", listed.empty() ? "" : "; ",
                          own.empty() ? "else" : sources.text(ast::Row{row}.keys_span()));
  }
  diagnostics.error(
      change.row().keys_span(), fmt::format("table {} has no such row", table.text),
      fmt::format("Its rows are {}. To divide them differently, replace the whole table.", listed));
}

void insert_phase(Node& turn, ast::Insertion insertion, Diagnostics& diagnostics) {
  const Node& neighbour = insertion.neighbour();
  std::vector<std::string> phases;
  for (std::vector<Node>* lines : lists_of_phases(turn)) {
    const auto found = std::ranges::find(*lines, neighbour.text, &Node::text);
    if (found != lines->end()) {
      lines->insert(insertion.is_before() ? found : found + 1, insertion.line())->notes =
          insertion.node().notes;
      return;
    }
    for (const Node& line : *lines) phases.push_back(line.text);
  }
  diagnostics.error(neighbour.span, "the turn has no phase " + neighbour.text,
                    did_you_mean(neighbour.text, phases));
}

bool silence_chapter(Node& declaration) {
  if (declaration.is(Syntax::chapter)) clause_in(declaration, "none");
  return declaration.is(Syntax::chapter);
}

void drop_phase(Node& turn, const std::string& phase) {
  for (std::vector<Node>* lines : lists_of_phases(turn)) {
    if (std::erase_if(*lines, [&](const Node& line) { return line.text == phase; }) > 0) return;
  }
}

}  // namespace muster
