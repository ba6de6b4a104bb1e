#include "publish/rulebook/rulebook.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "engine/describe.hpp"
#include "engine/engine.hpp"
#include "game/sheets/usage.hpp"
#include "publish/document/words.hpp"
#include "publish/map/renderer.hpp"
#include "publish/rulebook/parts.hpp"
#include "publish/rulebook/prose.hpp"
#include "publish/view/overview.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

/// Where a rule comes from, and how it was read.
Blocks provenance_of(const Node& node) {
  std::vector<std::string> lines;
  for (const Node& note : node.notes) {
    const std::string text = as_sentence(on_one_line(note[0].text));
    if (note.text == "rule") lines.push_back("Rule: " + text);
    if (note.text == "ruling") lines.push_back("Our reading: " + text);
    if (note.text == "supplied") lines.push_back("Supplied by us: " + text);
  }
  return lines.empty() ? Blocks{} : Blocks{Paragraph{join(lines, " "), true}};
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
    book.add_section("Orders",
                     entries(Syntax::order, [&](const Node& node) { return explain_order(program_, node); }));
    book.add_section("Questions", entries(Syntax::question, [&](const Node& node) {
                       return explain_question(program_, node);
                     }));
    book.add_section("Tables",
                     entries(Syntax::table, [&](const Node& node) { return explain_table(node, rules_); }));
    book.add_section("Effects", effects());
    book.add_section("Other rules", other_rules(rules_));
    book.add_section("Winning", winning());
    book.add_section("Reference", reference_tables(engine.state()));
    return book;
  }

 private:
  [[nodiscard]] std::vector<const Node*> all(Syntax kind) const {
    std::vector<const Node*> found;
    for (const Node* node : declarations_for_players(rules_)) {
      if (node->is(kind)) found.push_back(node);
    }
    return found;
  }

  [[nodiscard]] Blocks entries(Syntax kind, const std::function<Blocks(const Node&)>& explain) const {
    Document part;
    for (const Node* node : all(kind)) {
      part.add(Heading{title_of(*node), 2});
      if (!doc_of(*node).empty()) part.add(Paragraph{doc_of(*node)});
      part.add_all(explain(*node));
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
      settings.rows.push_back({spaced(global.name), describe(state, global.initial, global.type, the_umpire),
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
      return map.places.empty() ? Blocks{} : Blocks{MapRenderer().draw(map)};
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
                           (members.empty() ? Prose().expression(counter[0]) : join(members, ", ")) + ")");
      }
    }
    std::reverse(counters.begin(), counters.end());
    return counters.empty() ? "" : "A turn is one " + join(counters, " of a ") + ". ";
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
             on_one_line(phase.doc), join(orders, ", ")});
      }
    }
    if (phases.rows.empty()) return {};
    return {Paragraph{calendar() + "Its phases come in this order."},
            without_blank_columns(std::move(phases))};
  }

  [[nodiscard]] Blocks effects() const {
    Table list{.columns = {"Effect", "On", "Lasts", "What it does"}};
    for (const Node* node : all(Syntax::effect)) {
      Prose prose(*node);
      prose.call("self", "the " + fold_text(name_in_words((*node)[0].text)));
      std::vector<std::string> lasts;
      if (const Node* turns = node->part("lasts")) {
        const std::string count = prose.term(*turns) + (turns->text == "1" ? " turn" : " turns");
        lasts.push_back(node->has("next") ? "this turn and " + count + " more"
                                          : (turns->text == "1" ? "this turn" : count));
      }
      if (node->has("until")) lasts.push_back(prose.clause(*node, "until", "until "));
      std::vector<std::string> does;
      for (const Node& member : node->parts("body")) does.push_back(as_sentence(prose.exception(member)));
      std::erase(does, "");
      list.rows.push_back({title_of(*node), name_in_words((*node)[0].text),
                           lasts.empty() ? "until lifted" : join(lasts, ", or "),
                           doc_of(*node).empty() ? join(does, " ") : doc_of(*node)});
    }
    return unless_empty(without_blank_columns(std::move(list)));
  }

  [[nodiscard]] Blocks winning() const {
    Prose prose;
    prose.call("self", the_side(program_));
    Document part;
    for (const Node* node : all(Syntax::ending)) {
      const std::string words = "The game ends as soon as " + prose.expression((*node)[0]) +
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

std::vector<const Node*> declarations_for_players(const RuleSet& rules) {
  const std::string& main = rules.sources.file(1).path;
  const std::string folder = main.substr(0, main.find_last_of('/') + 1);
  std::vector<const Node*> nodes;
  for (const Declaration& declaration : rules.declarations) nodes.push_back(&declaration.node);
  std::stable_partition(nodes.begin(), nodes.end(), [&](const Node* node) {
    return rules.sources.file(node->span.file).path.starts_with(folder);
  });
  return nodes;
}

std::string doc_of(const Node& node) {
  std::string doc = on_one_line(node.note("doc"));
  std::erase(doc, '`');
  return doc;
}

std::string title_of(const Node& node) {
  if (const Node* label = node.part("label")) return label->text;
  return capitalised(name_in_words(node.text));
}

std::string the_side(const Program& program) {
  return "the " + fold_text(name_in_words(program.kinds[program.seating.kind].name));
}

Document rulebook(const Campaign& campaign, bool with_map) {
  return RulebookWriter(campaign).whole(with_map);
}

Blocks rules_in_brief(const Campaign& campaign) { return RulebookWriter(campaign).in_brief(); }

}  // namespace muster
