#include "report/rulebook.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "engine/describe.hpp"
#include "engine/engine.hpp"
#include "grammar/text.hpp"
#include "report/atlas.hpp"
#include "report/overview.hpp"
#include "report/prose.hpp"
#include "report/rulebook_tables.hpp"
#include "report/words.hpp"
#include "sheets/usage.hpp"

namespace muster {
namespace {

std::string doc_of(const Node& node) { return on_one_line(node.note("doc")); }

std::string title_of(const Node& node) {
  if (const Node* label = node.part("label")) return label->text;
  return capitalised(name_in_words(node.text));
}

/// Where a rule comes from, and how it was read.
Blocks provenance_of(const Node& node) {
  std::vector<std::string> lines;
  for (const Node& note : node.notes) {
    const std::string text = as_sentence(on_one_line(note[0].text));
    if (note.text == "rule") lines.push_back("Rule: " + text);
    if (note.text == "ruling") lines.push_back("Our reading: " + text);
    if (note.text == "supplied") lines.push_back("Supplied by us: " + text);
  }
  return lines.empty() ? Blocks{} : Blocks{Paragraph{joined_by(lines, " "), true}};
}

class RulebookWriter {
 public:
  explicit RulebookWriter(const Campaign& campaign)
      : rules_(campaign.rules()), program_(campaign.program()) {}

  Blocks in_brief() {
    Document part;
    if (!rules_.summary.empty()) part.add(Paragraph{on_one_line(rules_.summary)});
    part.add_section("The turn", turn(), 2);
    part.add_section("Winning", winning(), 2);
    return std::move(part.blocks);
  }

  Document whole(bool with_map) {
    Engine engine(program_, {}, {});
    Document book{.title = program_.title, .subtitle = "Rules for players"};
    if (!rules_.summary.empty()) book.add(Paragraph{on_one_line(rules_.summary)});
    book.add_section("Sides and settings", sides(engine.state()));
    if (with_map) book.add_section("Map", opening_map(engine.state()));
    book.add_section("The turn", turn());
    book.add_section("Orders", entries(Syntax::order, &RulebookWriter::order));
    book.add_section("Questions", entries(Syntax::question, &RulebookWriter::question));
    book.add_section("Tables", entries(Syntax::table, &RulebookWriter::table));
    book.add_section("Effects", effects());
    book.add_section("Other rules", other_rules());
    book.add_section("Winning", winning());
    book.add_section("Reference", reference_tables(engine.state()));
    return book;
  }

 private:
  [[nodiscard]] std::vector<const Node*> all(Syntax kind) const {
    std::vector<const Node*> found;
    for (const Declaration& declaration : rules_.declarations) {
      if (declaration.node.is(kind)) found.push_back(&declaration.node);
    }
    return found;
  }

  [[nodiscard]] std::string the_side() const {
    return "the " + fold_text(name_in_words(program_.kinds[program_.seating.kind].name));
  }

  [[nodiscard]] Blocks entries(Syntax kind, Blocks (RulebookWriter::*explain)(const Node&) const) const {
    Document part;
    for (const Node* node : all(kind)) {
      part.add(Heading{title_of(*node), 2});
      if (!doc_of(*node).empty()) part.add(Paragraph{doc_of(*node)});
      part.add_all((this->*explain)(*node));
      part.add_all(provenance_of(*node));
    }
    return std::move(part.blocks);
  }

  [[nodiscard]] Blocks sides(State& state) const {
    const Seating& seating = program_.seating;
    std::vector<std::string> names;
    for (const int thing : seating.things) names.push_back(program_.things[thing].shown);
    const std::string seats =
        seating.fewest == seating.most
            ? counted(seating.most, "player")
            : fmt::format("{} to {} players, usually {}", seating.fewest, seating.most, seating.usual);
    Document part;
    part.add(Paragraph{"For " + seats +
                       (seating.named_by_player ? "." : ". The sides are " + in_a_series(names) + ".")});
    if (const std::string& doc = program_.kinds[seating.kind].doc; !doc.empty())
      part.add(Paragraph{on_one_line(doc)});

    Table settings{.columns = {"Setting", "Usually", "May be", "Meaning"}};
    for (const Global& global : program_.globals) {
      if (global.role != Global::Role::setting) continue;
      settings.rows.push_back({spaced(global.name), describe(state, global.initial, global.type),
                               expected_of(program_, global.type), on_one_line(global.doc)});
    }
    part.add_all(unless_empty(without_blank_columns(std::move(settings))));
    return std::move(part.blocks);
  }

  /// A map that needs the setup to have run is left out.
  [[nodiscard]] static Blocks opening_map(State& state) {
    try {
      GameMap map = read_map(state, the_public);
      map.title += ", before the setup";
      return map.places.empty() ? Blocks{} : Blocks{Atlas().draw(map)};
    } catch (const RuleError&) {
      return {};
    }
  }

  [[nodiscard]] std::string calendar() const {
    std::vector<std::string> counters;
    for (const Node* node : all(Syntax::calendar)) {
      for (const Node& counter : node->parts("body")) {
        std::vector<std::string> members;
        const int enumeration = find_named(program_.enumerations, counter[0].text);
        if (enumeration != absent) {
          for (const Member& member : program_.enumerations[enumeration].members)
            members.push_back(member.shown);
        }
        counters.push_back(spaced(counter.text) + " (" +
                           (members.empty() ? Prose().expression(counter[0]) : joined_by(members, ", ")) +
                           ")");
      }
    }
    std::reverse(counters.begin(), counters.end());
    return counters.empty() ? "" : "A turn is one " + joined_by(counters, " of a ") + ". ";
  }

  [[nodiscard]] Blocks turn() const {
    Table phases{.columns = {"Phase", "When", "What happens", "Orders"}};
    for (const Node* turn : all(Syntax::turn)) {
      for (const Node& line : turn->parts("body")) {
        const int index = find_named(program_.phases, line.text);
        if (index == absent) continue;
        const Phase& phase = program_.phases[index];
        std::vector<std::string> orders;
        for (const int order : phase.orders) {
          if (!program_.orders[order].only_agrees) orders.push_back(spaced(program_.orders[order].name));
        }
        phases.rows.push_back(
            {fmt::format("{}. {}", phases.rows.size() + 1, name_in_words(phase.name)),
             Prose().clause(line, "when", "if ") + Prose().clause(line, "unless", "unless "),
             on_one_line(phase.doc), joined_by(orders, ", ")});
      }
    }
    if (phases.rows.empty()) return {};
    return {Paragraph{calendar() + "Its phases come in this order."},
            without_blank_columns(std::move(phases))};
  }

  /// What an order's or question's body demands, as labels and values.
  [[nodiscard]] static Table terms_of(const Node& form, Prose prose) {
    std::vector<std::string> costs;
    std::vector<std::string> limits;
    std::vector<std::string> refusals;
    for (const Node& member : form.parts("body")) {
      if (member.is(Syntax::let)) prose.learn(member);
      if (member.is(Syntax::require)) refusals.push_back("“" + prose.message(member[1]) + "”");
      if (member.is(Syntax::price)) {
        costs.push_back(prose.expression(member[0]) + prose.clause(member, "from", " from ") +
                        prose.clause(member, "to", " to "));
      }
      if (member.is(Syntax::limit)) {
        std::vector<std::string> keys;
        for (const Node& key : member.parts("per")) {
          if (key.text != "self") keys.push_back(prose.expression(key));
        }
        limits.push_back(prose.expression(member[0]) + " a turn" +
                         (keys.empty() ? "" : " for each " + in_a_series(keys)) +
                         prose.clause(member, "counting", ", counting "));
      }
    }
    Table terms;
    if (!costs.empty()) terms.rows.push_back({"Cost", joined_by(costs, "; ")});
    if (!limits.empty()) terms.rows.push_back({"Limit", joined_by(limits, "; ")});
    if (!refusals.empty()) terms.rows.push_back({"Refused with", joined_by(refusals, "; ")});
    return terms;
  }

  /// Parameters are called as the usage line calls them.
  [[nodiscard]] Prose prose_of(const Form& form, std::vector<std::string>& glossary) const {
    Prose prose;
    prose.call("self", the_side());
    for (const Parameter& parameter : form.parameters) {
      const std::string name = in_capitals(parameter.name);
      prose.call(parameter.name, name);
      if (parameter.type->is(Tag::boolean) && parameter.doc.empty()) continue;
      const std::string expected =
          parameter.new_kind == absent ? expected_of(program_, parameter.type) : "a new name";
      glossary.push_back(name + ": " + (parameter.doc.empty() ? expected : on_one_line(parameter.doc)));
    }
    return prose;
  }

  [[nodiscard]] Blocks order(const Node& node) const {
    const int index = find_named(program_.orders, node.text);
    if (index == absent) return {};
    const Order& form = program_.orders[index];
    std::vector<std::string> glossary;
    const Prose prose = prose_of(form, glossary);
    Table terms = terms_of(node, prose);
    if (!glossary.empty()) terms.rows.insert(terms.rows.begin(), {"Where", joined_by(glossary, "; ")});
    if (form.by_umpire) terms.rows.push_back({"Given by", "the umpire"});
    if (form.partner != absent) {
      const std::string words =
          form.counterpart == absent
              ? ""
              : ", who writes “" + usage_of(program_.orders[form.counterpart]).at(0) + "”";
      terms.rows.push_back({"Agreed by", prose.clause(node, "agreed", "") + words});
    }
    Document part;
    part.add(Verbatim{joined_by(usage_of(form), "\n")});
    part.add_all(unless_empty(std::move(terms)));
    return std::move(part.blocks);
  }

  [[nodiscard]] Blocks question(const Node& node) const {
    const int index = find_named(program_.questions, node.text);
    if (index == absent) return {};
    const Prose prose(node);
    Table terms{.rows = {{"Put to", prose.clause(node, "to", "")}}};
    const auto& body = node.parts("body");
    const auto asks =
        std::find_if(body.begin(), body.end(), [](const Node& member) { return member.is(Syntax::asks); });
    if (asks != body.end()) terms.rows.push_back({"Asks", prose.expression((*asks)[0])});
    const Question& form = program_.questions[index];
    terms.rows.push_back({"Answer", form.parameters.size() == 1
                                        ? expected_of(program_, form.parameters[0].type)
                                        : joined_by(usage_of(form), ", or ")});
    if (const Node* fallback = node.part("default"); fallback != nullptr && !fallback->is(Syntax::block)) {
      const bool is_choice =
          fallback->is(Syntax::name) && (fallback->text == "first" || fallback->text == "random");
      terms.rows.push_back(
          {"If unanswered", is_choice ? "the " + fallback->text + " choice" : prose.expression(*fallback)});
    }
    return {std::move(terms)};
  }

  [[nodiscard]] Blocks table(const Node& node) const { return explain_table(node, rules_); }

  [[nodiscard]] Blocks effects() const {
    Table list{.columns = {"Effect", "On", "Lasts", "What it does"}};
    for (const Node* node : all(Syntax::effect)) {
      Prose prose(*node);
      prose.call("self", "the " + fold_text(name_in_words((*node)[0].text)));
      std::vector<std::string> lasts;
      if (const Node* turns = node->part("lasts")) {
        const std::string count = prose.expression(*turns) + (turns->text == "1" ? " turn" : " turns");
        lasts.push_back(node->has("next") ? "this turn and " + count + " more"
                                          : (turns->text == "1" ? "this turn" : count));
      }
      if (node->has("until")) lasts.push_back(prose.clause(*node, "until", "until "));
      std::vector<std::string> does{doc_of(*node)};
      for (const Node& member : node->parts("body")) does.push_back(as_sentence(prose.exception(member)));
      std::erase(does, "");
      list.rows.push_back({title_of(*node), name_in_words((*node)[0].text),
                           lasts.empty() ? "until lifted" : joined_by(lasts, ", or "), joined_by(does, " ")});
    }
    return unless_empty(without_blank_columns(std::move(list)));
  }

  /// The author's words if there are any, and a formula if it is short.
  [[nodiscard]] std::string account_of(const Node& node) const {
    constexpr std::size_t longest_formula = 140;
    const bool is_exception = node.is(Syntax::modify) || node.is(Syntax::forbid) || node.is(Syntax::on);
    const bool is_formula =
        (node.is(Syntax::value) || node.is(Syntax::named_dice)) && !node[0].is(Syntax::block);
    std::string formula;
    if (is_exception) formula = exception_prose(node).exception(node);
    if (is_formula) formula = Prose(node).expression(node[0]);
    const std::string doc = doc_of(node);
    const bool is_for_players = !doc.empty() || !node.note("rule").empty() ||
                                (is_exception && !node.is(Syntax::on)) ||
                                (is_formula && is_modified(node.text));
    if (!is_for_players || formula.size() > longest_formula || (node.is(Syntax::on) && !doc.empty()))
      formula.clear();
    if (formula.empty()) return doc;
    return doc.empty() ? as_sentence(formula) : doc + " (" + formula + ")";
  }

  [[nodiscard]] bool is_modified(const std::string& name) const {
    const auto modifies = [&](const Node& node) { return node.is(Syntax::modify) && node.text == name; };
    return std::any_of(rules_.declarations.begin(), rules_.declarations.end(),
                       [&](const Declaration& declaration) {
                         const auto& body = declaration.node.parts("body");
                         return modifies(declaration.node) || std::any_of(body.begin(), body.end(), modifies);
                       });
  }

  /// The names that a modifier or trigger binds are called as its target calls them.
  [[nodiscard]] Prose exception_prose(const Node& node) const {
    Prose prose;
    for (const Declaration& target : rules_.declarations) {
      if (target.node.text != node.text || !target.node.has("parameters")) continue;
      const auto& parameters = target.node.parts("parameters");
      const auto& binds = node.parts("binds");
      for (std::size_t i = 0; i < std::min(binds.size(), parameters.size()); ++i) {
        prose.call(binds[i].text,
                   Prose(target.node).expression({.kind = Syntax::name, .text = parameters[i].text}));
      }
    }
    return prose;
  }

  /// Everything else that is written for players, by the file that it is in.
  [[nodiscard]] Blocks other_rules() const {
    std::map<std::uint32_t, Table> by_file;
    for (const Declaration& declaration : rules_.declarations) {
      const Node& node = declaration.node;
      constexpr std::array sorts = {Syntax::value,  Syntax::procedure, Syntax::named_dice, Syntax::modify,
                                    Syntax::forbid, Syntax::on,        Syntax::setup,      Syntax::deck};
      if (std::find(sorts.begin(), sorts.end(), node.kind) == sorts.end()) continue;
      const std::string account = account_of(node);
      if (account.empty()) continue;
      by_file[node.span.file].rows.push_back(
          {node.is(Syntax::setup) ? "Setup" : title_of(node), account, node.note("rule")});
    }
    Document part;
    for (auto& [file, rows] : by_file) {
      if (is_machinery(file)) continue;
      const std::string path = rules_.sources.file(file).path;
      const std::string name = path.substr(path.find_last_of('/') + 1);
      std::string subject = name.substr(0, name.find('.'));
      std::replace(subject.begin(), subject.end(), '-', ' ');
      rows.columns = {"Name", "Meaning", "Rule"};
      if (by_file.size() > 1) part.add(Heading{subject == "campaign" ? "General" : capitalised(subject), 2});
      part.add(without_blank_columns(std::move(rows)));
    }
    return std::move(part.blocks);
  }

  /// A file that serves bots, reports or tests, and cites no rule, is not for players.
  [[nodiscard]] bool is_machinery(std::uint32_t file) const {
    bool serves = false;
    for (const Declaration& declaration : rules_.declarations) {
      const Node& node = declaration.node;
      if (node.span.file != file) continue;
      if (node.is(Syntax::phase) || node.is(Syntax::order) || !node.note("rule").empty()) return false;
      serves = serves || node.is(Syntax::bot) || node.is(Syntax::view) || node.is(Syntax::scenario) ||
               node.is(Syntax::measure);
    }
    return serves;
  }

  [[nodiscard]] Blocks winning() const {
    Prose prose;
    prose.call("self", the_side());
    Document part;
    for (const Node* node : all(Syntax::ending)) {
      const std::string words = "The game ends early when " + prose.expression((*node)[0]) +
                                prose.clause(*node, "won", ", and is won by ");
      part.add(Paragraph{doc_of(*node).empty() ? as_sentence(words) : doc_of(*node)});
    }
    for (const Node* node : all(Syntax::score)) {
      part.add(Paragraph{doc_of(*node).empty() ? "The highest score wins." : doc_of(*node)});
      if (node->has("where"))
        part.add(Paragraph{as_sentence(prose.clause(*node, "where", "a side can win only if "))});
      Table lines{.columns = {"For", "Points"}};
      for (const Node& line : node->parts("body")) {
        lines.rows.push_back({prose.message(line[0]) + (line.has("then") ? " (breaks ties)" : ""),
                              doc_of(line).empty() ? prose.expression(line[1]) : doc_of(line)});
      }
      part.add(std::move(lines));
      part.add_all(provenance_of(*node));
    }
    return std::move(part.blocks);
  }

  const RuleSet& rules_;
  const Program& program_;
};

}  // namespace

Document rulebook(const Campaign& campaign, bool with_map) {
  return RulebookWriter(campaign).whole(with_map);
}

Blocks rules_in_brief(const Campaign& campaign) { return RulebookWriter(campaign).in_brief(); }

}  // namespace muster
