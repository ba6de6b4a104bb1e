#include "mail/internal/html_layout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "mail/internal/budget.hpp"
#include "mail/internal/lines.hpp"
#include "mail/limits.hpp"
#include "support/text.hpp"

namespace muster::mail {
namespace {

bool is_among(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

bool is_block(std::string_view name) {
  return is_among(name,
                  {"p",       "div",   "li",      "ul",     "ol",      "dl",       "dt",         "dd",
                   "pre",     "h1",    "h2",      "h3",     "h4",      "h5",       "h6",         "address",
                   "article", "aside", "caption", "center", "details", "fieldset", "figcaption", "figure",
                   "footer",  "form",  "header",  "legend", "main",    "nav",      "section",    "summary"});
}

bool wraps_reply(const Tag& tag) {
  const auto classes = split(tag.classes, " \t\n");
  // Yahoo puts a prefix of its own before the names of classes.
  return std::any_of(classes.begin(), classes.end(), [](std::string_view name) {
    return name.ends_with("gmail_quote") || name.ends_with("yahoo_quoted");
  });
}

void apply_style(std::string_view style, Look& look, bool& is_hidden) {
  const std::string lower = ascii_lower(style);
  for (const std::string_view declaration : split(lower, ";")) {
    const std::size_t colon = declaration.find(':');
    if (colon == std::string_view::npos) continue;
    const std::string_view property = trimmed(declaration.substr(0, colon));
    const std::string_view value = trimmed(declaration.substr(colon + 1));
    if (property == "display" && value.starts_with("none")) is_hidden = true;
    if (property.starts_with("text-decoration") && value.find("line-through") != std::string_view::npos) {
      look.is_struck = true;
    }
    if (property == "white-space" && !value.starts_with("inherit")) {
      look.keeps_lines = value.starts_with("pre") || value.starts_with("break-spaces");
      look.keeps_spaces = look.keeps_lines && !value.starts_with("pre-line");
    }
  }
}

}  // namespace

void HtmlLayout::open(const Tag& tag) {
  if (open_.size() > max_html_depth) {
    throw Unreadable(
        fmt::format("its HTML is nested more than {} deep; ask for it again as plain text", max_html_depth));
  }
  Element element = open_.back();
  element.name = tag.name;
  element.progress = page_.progress();
  // These are all that a <head> can hide. A browser shows any other text there, as it means a missing
  // </head>.
  if (tag.is_hidden || is_among(tag.name, {"title", "style", "script", "template"})) element.is_hidden = true;
  if (tag.name == "del") element.look.is_struck = true;
  if (tag.name == "blockquote") ++element.look.quote_depth;
  if (tag.name == "pre") element.look.keeps_lines = element.look.keeps_spaces = true;
  apply_style(tag.style, element.look, element.is_hidden);
  const bool begins_reply = !element.is_in_reply && wraps_reply(tag);
  if (begins_reply) element.is_in_reply = true;
  open_.push_back(element);
  is_at_start_of_pre_ = tag.name == "pre";
  if (element.is_hidden) return;

  if (tag.id.ends_with("divRplyFwdMsg")) is_past_outlook_reply_ = true;
  if (begins_reply || tag.id.ends_with("divRplyFwdMsg")) page_.end_line();
  if (tag.name == "br") page_.break_line(look());
  mark_edge(tag.name, true);
}

void HtmlLayout::close() {
  if (open_.size() == 1) return;
  const Element& element = open_.back();
  if (!element.is_hidden) {
    if (is_among(element.name, {"p", "div"}) && element.progress == page_.progress())
      page_.break_line(look());
    if (element.is_in_reply && !open_[open_.size() - 2].is_in_reply) page_.end_line();
    mark_edge(element.name, false);
  }
  open_.pop_back();
}

void HtmlLayout::write(std::string_view text) {
  if (std::exchange(is_at_start_of_pre_, false) && text.starts_with('\n')) text.remove_prefix(1);
  if (!open_.back().is_hidden) page_.write(text, look());
}

void HtmlLayout::mark_edge(std::string_view name, bool opens) {
  if (is_among(name, {"blockquote", "table", "tr", "hr"})) {
    page_.end_line();
  } else if (is_among(name, {"td", "th"})) {
    page_.cell_edge(opens);
  } else if (is_block(name)) {
    page_.block_edge();
  }
}

Look HtmlLayout::look() const {
  Look look = open_.back().look;
  if (open_.back().is_in_reply || is_past_outlook_reply_)
    look.quote_depth = std::max<std::size_t>(look.quote_depth, 1);
  return look;
}

}  // namespace muster::mail
