#include "publish/rulebook/rulings.hpp"

#include <algorithm>
#include <filesystem>
#include <tuple>

#include "compile/load/identity.hpp"
#include "grammar/ast/files.hpp"
#include "grammar/parser.hpp"
#include "publish/document/words.hpp"
#include "publish/rulebook/parts.hpp"

namespace muster {
namespace {

std::string subject_within(const std::string& outer, const Node& node, const Sources& sources) {
  if (const std::optional row = ast::as<ast::Row>(node); row && !row->is_else()) {
    return outer + ", row " + std::string(sources.text(row->keys().front().span));
  }
  const bool is_named = node.is(Syntax::member) || node.is(Syntax::parameter) || node.is(Syntax::line);
  return is_named && !node.text.empty() ? outer + ", " + node.text : outer;
}

void gather_rulings(const Node& node, Ruling context, const Sources& sources, std::vector<Ruling>& found) {
  if (!node.rule().empty()) context.rule = node.rule();
  for (const ast::Note note : ast::notes_of(node)) {
    if (!note.is_ruling() && !note.is_supplied()) continue;
    found.push_back(
        {note.is_supplied(), on_one_line(note.text()), context.subject, context.rule, note.span()});
  }
  for (const Node& child : node.children) {
    gather_rulings(child, {.subject = subject_within(context.subject, child, sources), .rule = context.rule},
                   sources, found);
  }
}

/// A variant may have removed it.
bool is_in_use(const Node& data, const RuleSet& rules) {
  const std::filesystem::path beside =
      std::filesystem::path(rules.sources.file(data.span.file).path).parent_path();
  return std::any_of(rules.data.begin(), rules.data.end(), [&](const DataFile& file) {
    return std::filesystem::path(rules.sources.file(file.root.span.file).path).lexically_normal() ==
           (beside / data.text).lexically_normal();
  });
}

/// A rule set does not keep the lines that only bring in or take out others, so its files are read again.
void gather_from_directives(const RuleSet& rules, std::vector<Ruling>& found) {
  Diagnostics already_reported;
  for (std::uint32_t file = 1; file < rules.sources.size(); ++file) {
    if (!rules.sources.file(file).path.ends_with(".rules")) continue;
    const Node tree = parse_file(rules.sources, file, already_reported);
    for (const Node& node : ast::File{tree}.declarations()) {
      const bool is_directive = node.is(Syntax::campaign) || node.is(Syntax::use) ||
                                node.is(Syntax::remove) || (node.is(Syntax::data) && is_in_use(node, rules));
      if (is_directive)
        gather_rulings(node, {.subject = on_one_line(rules.sources.text(node.span))}, rules.sources, found);
    }
  }
}

}  // namespace

std::vector<Ruling> rulings_of(const RuleSet& rules) {
  std::vector<Ruling> found;
  for (const Declaration& declaration : rules.declarations) {
    const Node& node = declaration.node;
    const std::string subject = describe(keyword_of(node), identity_of(node, rules.sources));
    gather_rulings(node, {.subject = subject}, rules.sources, found);
  }
  gather_from_directives(rules, found);
  std::stable_sort(found.begin(), found.end(), [](const Ruling& a, const Ruling& b) {
    return std::tie(a.span.file, a.span.begin) < std::tie(b.span.file, b.span.begin);
  });
  found.erase(std::unique(found.begin(), found.end(),
                          [](const Ruling& a, const Ruling& b) { return a.span == b.span; }),
              found.end());
  return found;
}

Blocks rulings_by_chapter(const RuleSet& rules, const Outline& outline) {
  std::map<std::string, Bullets> by_chapter;
  std::set<std::string> listed;
  for (const Ruling& ruling : rulings_of(rules)) {
    const std::string text = std::string(ruling.supplied ? "Supplied: " : "") + ruling.text +
                             (ruling.rule.empty() ? "" : " (" + ruling.rule + ")");
    if (listed.insert(text).second) by_chapter[outline.chapter_at(ruling.span)].items.push_back(text);
  }
  if (by_chapter.empty()) return {};
  Document part;
  part.add(
      Paragraph{"You need not read these to play, as the rules above follow them. They say how we read the "
                "original where it is unclear, and what we supplied where it is silent. Brackets name the "
                "part of the original."});
  const bool has_chapters = by_chapter.size() > by_chapter.count("");
  for (const BookChapter& chapter : outline.chapters()) {
    if (auto found = by_chapter.extract(chapter.title))
      part.add_section(chapter.title, {std::move(found.mapped())}, 2);
  }
  for (auto& [title, rulings] : by_chapter) {
    if (has_chapters) part.add(Heading{title.empty() ? "Others" : title, 2});
    part.add(std::move(rulings));
  }
  return std::move(part.blocks);
}

Document rulings_document(const RuleSet& rules) {
  Bullets readings;
  Bullets supplied;
  for (const Ruling& ruling : rulings_of(rules)) {
    (ruling.supplied ? supplied : readings)
        .items.push_back((ruling.rule.empty() ? "" : ruling.rule + ": ") + ruling.text + "\n(" +
                         ruling.subject + ", " + rules.sources.where(ruling.span) + ")");
  }
  Document document{.title = rules.title + ": rulings",
                    .subtitle = counted(std::ssize(readings.items), "reading") + " of unclear rules, and " +
                                counted(std::ssize(supplied.items), "thing") + " supplied"};
  if (!readings.items.empty()) document.add_section("Readings of unclear rules", {std::move(readings)});
  if (!supplied.items.empty())
    document.add_section("Supplied where the original is silent", {std::move(supplied)});
  return document;
}

}  // namespace muster
