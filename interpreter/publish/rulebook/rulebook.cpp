#include "publish/rulebook/rulebook.hpp"

#include <algorithm>
#include <iterator>

#include "grammar/ast/hooks.hpp"
#include "grammar/ast/world.hpp"
#include "publish/document/words.hpp"
#include "publish/rulebook/parts.hpp"
#include "publish/view/world_tables.hpp"

namespace muster {
namespace {

class BookWriter {
 public:
  BookWriter(const Campaign& campaign, const Terms& terms) : edition_(campaign, terms), outline_(edition_) {}

  Document whole(bool with_map) {
    Document book{.title = edition_.program().title, .subtitle = "Rules for players", .blocks = summary()};
    book.add(players_and_sides(edition_));
    for (const BookChapter& chapter : outline_.chapters()) {
      Document part{.blocks = with_map && chapter.title == chapters::map ? opening_map(edition_) : Blocks{}};
      part.add_all(entries(chapter.sections.front()));
      part.add_all(supplied(chapter.title));
      for (const Section& section : std::span(chapter.sections).subspan(1))
        part.add_section(section.title, entries(section), 2);
      book.add_section(chapter.title, std::move(part.blocks));
    }
    return book;
  }

  Document quick() {
    Document sheet{.title = edition_.program().title, .subtitle = "Quick reference", .compact = true};
    std::vector<BookChapter> order = outline_.chapters();
    std::ranges::stable_partition(order, [](const BookChapter& chapter) {
      return chapter.title == chapters::turn || chapter.title == chapters::orders;
    });
    for (const BookChapter& chapter : order) sheet.add_section(chapter.title, at_a_glance(chapter));
    return sheet;
  }

  Blocks in_brief() {
    Document part{.blocks = summary()};
    part.add_section(std::string(chapters::turn), turn_order(edition_, outline_), 2);
    Section winning;
    std::ranges::copy_if(outline_.entries(), std::back_inserter(winning.entries), [](Entry each) {
      return each.node().is(Syntax::score) || each.node().is(Syntax::ending);
    });
    part.add_section(std::string(chapters::winning), entries(winning), 2);
    return std::move(part.blocks);
  }

 private:
  Blocks summary() { return edition_.blocks_of(edition_.rules().heading); }

  /// What Muster adds to a standard chapter.
  Blocks supplied(std::string_view chapter) {
    if (chapter == chapters::prices) return price_list(edition_, outline_);
    if (chapter == chapters::map) return neighbours(edition_, outline_);
    if (chapter == chapters::start) return starting_position(edition_, outline_);
    if (chapter == chapters::data) return fixed_data(edition_, outline_);
    if (chapter == chapters::settings) return unless_empty(settings_table(edition_, outline_));
    if (chapter == chapters::rulings) return rulings_by_chapter(edition_.rules(), outline_);
    if (chapter == chapters::unexplained) return omissions();
    if (chapter != chapters::turn) return {};
    Document part{.blocks = turn_order(edition_, outline_)};
    if (!edition_.program().orders.empty() || !edition_.program().questions.empty())
      part.add_all(sheet_advice(edition_.program()));
    return std::move(part.blocks);
  }

  Blocks omissions() {
    Bullets list;
    std::set<std::string> listed;
    for (const Unexplained& rule : unexplained_rules(outline_)) {
      if (listed.insert(rule.what).second) list.items.push_back(as_sentence(rule.what));
    }
    if (list.items.empty()) return {};
    return {Paragraph{"These are in force, but their author has not put them into words. Ask the umpire."},
            std::move(list)};
  }

  Blocks entries(const Section& section) {
    Document part;
    for (const Entry each : section.entries) {
      part.add_all(entry(each));
      if (outline_.is_stale(each))
        part.add(Paragraph{"A variant has changed this rule, so it may not be as described. Ask the umpire.",
                           true});
    }
    return std::move(part.blocks);
  }

  Blocks entry(Entry entry) {
    const Node& node = entry.node();
    switch (node.kind) {
      case Syntax::setting: return {};
      case Syntax::order: return order_entry(edition_, {node});
      case Syntax::question: return question_entry(edition_, {node});
      case Syntax::condition: return condition_entry(edition_, {node});
      case Syntax::letters: return edition_.blocks_of(node, "Letters");
      case Syntax::effect: return effect_entry({node});
      case Syntax::phase: return phase_entry(entry);
      case Syntax::table: return with_table(node, table_of(edition_, {node}));
      case Syntax::view: return with_table(node, chart_of(edition_, {node}));
      case Syntax::score: return score_entry(entry);
      case Syntax::enumeration: return with_table(node, members_table({node}));
      default: return plain_entry(entry);
    }
  }

  /// A comment outside any chapter was written to be read beside its name, and one with `code` for authors.
  Blocks plain_entry(Entry entry) {
    const Node& node = entry.node();
    if (entry.is_placed) return edition_.blocks_of(node);
    const std::string doc = node.doc();
    const bool is_for_authors = node.rule().empty() && doc.find('`') != std::string::npos;
    return doc.empty() || is_for_authors ? Blocks{} : edition_.blocks_of(node, title_of(node));
  }

  Blocks phase_entry(Entry entry) {
    const Node& node = entry.node();
    const bool is_played = is_ever_played(edition_, find_named(edition_.program().phases, node.text));
    if (!entry.is_placed || node.doc().empty() || !is_played) return {};
    return edition_.blocks_of(node, title_of(node) + " phase");
  }

  Blocks effect_entry(ast::Effect effect) {
    Document part{.blocks = edition_.blocks_of(effect, title_of(effect))};
    for (const Node& hook : effect.members()) part.add_all(edition_.blocks_of(hook));
    if (const std::optional<VisibleValue> turns = edition_.constant(effect.lasts())) {
      const Word more = turns->value - (effect.counts_from_next_turn() ? 0 : 1);
      part.add(Paragraph{std::string(effect.until() != nullptr ? "Lasts at most: " : "Lasts: ") +
                             "the rest of this turn" +
                             (more > 0 ? " and " + std::to_string(more) + " more." : "."),
                         true});
    }
    return std::move(part.blocks);
  }

  Blocks score_entry(Entry entry) {
    const ast::Score score{entry.node()};
    Blocks blocks = with_table(score, score_table(edition_, score));
    if (score.doc().empty() && !entry.is_placed) {
      const char* proviso = score.where() != nullptr ? ", unless the rules bar its side from winning" : "";
      blocks.emplace(blocks.begin(), Paragraph{std::string("The highest score wins") + proviso + "."});
    }
    return blocks;
  }

  Table members_table(ast::Enumeration enumeration) {
    const auto& all = edition_.program().enumerations;
    Table table{.columns = {title_of(enumeration), "Meaning"}};
    for (const Member& member : all[find_named(all, enumeration.name())].members) {
      if (!member.doc.empty())
        table.rows.push_back({capitalised(member.shown), on_one_line(edition_.filled(member.doc))});
    }
    return table;
  }

  Blocks with_table(const Node& node, Table table) {
    Document part{.blocks = edition_.blocks_of(node)};
    part.add_all(unless_empty(std::move(table)));
    return std::move(part.blocks);
  }

  Blocks at_a_glance(const BookChapter& chapter) {
    const bool is_prices = chapter.title == chapters::prices;
    Bullets reminders;
    Document tables;
    if (is_prices) tables.add_all(price_list(edition_, outline_));
    if (chapter.title == chapters::turn) tables.add_all(turn_order(edition_, outline_));
    if (chapter.title == chapters::orders) tables.add_all(unless_empty(order_list(edition_, outline_)));
    for (const Section& section : chapter.sections) {
      for (const Entry each : section.entries) {
        const Node& node = each.node();
        for (const ast::Note note : ast::notes_of(node)) {
          if (note.is_quick() && !outline_.is_stale(each))
            reminders.items.push_back(edition_.filled(note.text()));
        }
        if (node.is(Syntax::table)) tables.add(table_of(edition_, {node}));
        if (node.is(Syntax::score)) tables.add(score_table(edition_, {node}));
        if (node.is(Syntax::view) && is_prices) tables.add_all(unless_empty(chart_of(edition_, {node})));
      }
    }
    std::erase(reminders.items, "");
    if (!reminders.items.empty()) tables.blocks.emplace(tables.blocks.begin(), std::move(reminders));
    return std::move(tables.blocks);
  }

  Edition edition_;
  Outline outline_;
};

}  // namespace

Document rulebook(const Campaign& campaign, const Terms& terms, bool with_map) {
  return BookWriter(campaign, terms).whole(with_map);
}

Document quick_reference(const Campaign& campaign, const Terms& terms) {
  return BookWriter(campaign, terms).quick();
}

Blocks rules_in_brief(const Campaign& campaign, const Terms& terms) {
  return BookWriter(campaign, terms).in_brief();
}

}  // namespace muster
