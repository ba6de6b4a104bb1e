#include "publish/rulebook/rulebook.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/engine.hpp"
#include "engine/words/describe.hpp"
#include "game/sheets/usage.hpp"
#include "grammar/ast/turn.hpp"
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
  for (const ast::Note note : ast::notes_of(node)) {
    const std::string text = as_sentence(on_one_line(note.text()));
    if (note.is_rule()) lines.push_back("Rule: " + text);
    if (note.is_ruling()) lines.push_back("Our reading: " + text);
    if (note.is_supplied()) lines.push_back("Supplied by us: " + text);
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
                     entries<ast::Order>([&](ast::Order node) { return explain_order(program_, node); }));
    book.add_section("Questions", entries<ast::Question>(
                                      [&](ast::Question node) { return explain_question(program_, node); }));
    book.add_section("Tables",
                     entries<ast::Table>([&](ast::Table node) { return explain_table(node, rules_); }));
    book.add_section("Effects", effects());
    book.add_section("Other rules", other_rules(rules_));
    book.add_section("Winning", winning());
    book.add_section("Reference", reference_tables(engine.state()));
    return book;
  }

 private:
  template <class Wanted>
  [[nodiscard]] std::vector<Wanted> all() const {
    std::vector<Wanted> found;
    for (const Node* node : declarations_for_players(rules_)) {
      if (Wanted::fits(*node)) found.push_back(Wanted{*node});
    }
    return found;
  }

  template <class Entry, class Explain>
  [[nodiscard]] Blocks entries(const Explain& explain) const {
    Document part;
    for (const Entry entry : all<Entry>()) {
      part.add(Heading{title_of(entry), 2});
      if (!doc_of(entry).empty()) part.add(Paragraph{doc_of(entry)});
      part.add_all(explain(entry));
      part.add_all(provenance_of(entry));
    }
    return std::move(part.blocks);
  }

  [[nodiscard]] Blocks sides(State& state) const {
    const Seating& seating = program_.seating;
    std::vector<std::string> names;
    for (const ThingId thing : seating.things) names.push_back(program_.things[thing].shown);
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
    for (const ast::Calendar node : all<ast::Calendar>()) {
      for (const ast::Counter counter : node.counters()) {
        std::vector<std::string> members;
        const int enumeration = find_named(program_.enumerations, counter.values().text);
        if (enumeration != absent) {
          for (const Member& member : program_.enumerations[enumeration].members)
            members.push_back(member.shown);
        }
        counters.push_back(spaced(counter.name()) + " (" +
                           (members.empty() ? Prose().expression(counter.values()) : join(members, ", ")) +
                           ")");
      }
    }
    std::reverse(counters.begin(), counters.end());
    return counters.empty() ? "" : "A turn is one " + join(counters, " of a ") + ". ";
  }

  [[nodiscard]] Blocks turn() const {
    Table phases{.columns = {"Phase", "When", "What happens", "Orders"}};
    for (const ast::Turn turn : all<ast::Turn>()) {
      for (const ast::TurnLine line : turn.lines()) {
        const PhaseId index = find_named(program_.phases, line.name());
        if (index == absent) continue;
        const Phase& phase = program_.phases[index];
        std::vector<std::string> orders;
        for (const OrderId order : phase.orders) {
          if (!program_.orders[order].only_agrees) orders.push_back(spaced(program_.orders[order].name));
        }
        phases.rows.push_back({fmt::format("{}. {}", phases.rows.size() + 1, name_in_words(phase.name)),
                               Prose().clause("if ", line.when()) + Prose().clause("unless ", line.unless()),
                               on_one_line(phase.doc), join(orders, ", ")});
      }
    }
    if (phases.rows.empty()) return {};
    return {Paragraph{calendar() + "Its phases come in this order."},
            without_blank_columns(std::move(phases))};
  }

  [[nodiscard]] Blocks effects() const {
    Table list{.columns = {"Effect", "On", "Lasts", "What it does"}};
    for (const ast::Effect effect : all<ast::Effect>()) {
      Prose prose(effect.node());
      prose.call("self", "the " + fold_text(name_in_words(effect.subject_kind().text)));
      std::vector<std::string> lasts;
      if (const Node* turns = effect.lasts()) {
        const std::string count = prose.term(*turns) + (turns->text == "1" ? " turn" : " turns");
        lasts.push_back(effect.counts_from_next_turn() ? "this turn and " + count + " more"
                                                       : (turns->text == "1" ? "this turn" : count));
      }
      if (effect.until() != nullptr) lasts.push_back(prose.clause("until ", effect.until()));
      std::vector<std::string> does;
      for (const ast::Hook hook : effect.hooks()) does.push_back(as_sentence(prose.exception(hook)));
      std::erase(does, "");
      list.rows.push_back({title_of(effect), name_in_words(effect.subject_kind().text),
                           lasts.empty() ? "until lifted" : join(lasts, ", or "),
                           doc_of(effect).empty() ? join(does, " ") : doc_of(effect)});
    }
    return unless_empty(without_blank_columns(std::move(list)));
  }

  [[nodiscard]] Blocks winning() const {
    Prose prose;
    prose.call("self", the_side(program_));
    Document part;
    for (const ast::Ending ending : all<ast::Ending>()) {
      const std::string words = "The game ends as soon as " + prose.expression(ending.condition()) +
                                prose.clause(", and is won by ", ending.winners());
      part.add(Paragraph{doc_of(ending).empty() ? as_sentence(words) : doc_of(ending)});
    }
    for (const ast::Score score : all<ast::Score>()) {
      part.add(Paragraph{doc_of(score).empty() ? "The highest score wins." : doc_of(score)});
      if (score.where() != nullptr)
        part.add(Paragraph{as_sentence(prose.clause("a side can win only if ", score.where()))});
      Table lines{.columns = {"For", "Points"}};
      for (const ast::ScoreLine line : score.lines()) {
        lines.rows.push_back({prose.message(line.label()) + (line.breaks_ties() ? " (breaks ties)" : ""),
                              doc_of(line).empty() ? prose.expression(line.points()) : doc_of(line)});
      }
      part.add(std::move(lines));
      part.add_all(provenance_of(score));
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
  std::string doc = on_one_line(node.doc());
  std::erase(doc, '`');
  return doc;
}

std::string title_of(const Node& node) {
  if (const Node* label = ast::Declaration{node}.label()) return label->text;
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
