#include "mail/internal/page.hpp"

#include <utility>

namespace muster::mail {

void Page::write(std::string_view text, const Look& look) {
  constexpr std::string_view no_break_space = "\u00A0";
  while (!text.empty()) {
    const bool is_hard_space = text.starts_with(no_break_space);
    const char c = text[0];
    if (c == '\n' && look.keeps_lines) {
      break_line(look);
    } else if (c == ' ' || c == '\t' || c == '\n' || c == '\r') {
      if (look.keeps_spaces) put(c == '\t' ? "\t" : " ", look);
      if (!look.keeps_spaces && !wants_break_) wants_space_ = true;
    } else {
      put(is_hard_space ? " " : text.substr(0, 1), look);
    }
    text.remove_prefix(is_hard_space ? no_break_space.size() : 1);
  }
}

void Page::put(std::string_view letter, const Look& look) {
  if (wants_break_) end_line();
  if (!has_begun_) {
    // These marks are all that can make the text much longer than its HTML.
    budget_.spend_text(2 * look.quote_depth);
    for (std::size_t i = 0; i < look.quote_depth; ++i) line_ += "> ";
  } else if (wants_space_) {
    ++spaces_;
  }
  has_begun_ = true;
  wants_space_ = is_cell_empty_ = false;
  ++progress_;
  if (letter == " ") {
    ++spaces_;
    return;
  }
  if (!look.is_struck) close_strike();
  line_.append(std::exchange(spaces_, 0), ' ');
  if (look.is_struck && !std::exchange(is_striking_, true)) line_ += "~~";
  line_ += letter;
}

void Page::close_strike() {
  if (std::exchange(is_striking_, false)) line_ += "~~";
}

void Page::break_line(const Look& look) {
  // A break that is all of a cell only keeps the cell from shrinking.
  if (is_cell_empty_ && has_begun_) return;
  if (has_begun_ && !wants_break_) {
    wants_break_ = true;
    return;
  }
  put(" ", look);
  end_line();
}

void Page::end_line() {
  if (has_begun_) {
    close_strike();
    // The line before a signature is known by its space.
    if (line_ == "--" && (spaces_ > 0 || wants_space_)) line_ += ' ';
    if (line_.ends_with("> ")) line_.pop_back();
    text_.append(line_).append("\n");
  }
  line_.clear();
  spaces_ = 0;
  has_begun_ = wants_space_ = wants_break_ = false;
}

void Page::block_edge() {
  if (!is_cell_empty_) wants_break_ = true;
}

void Page::cell_edge(bool opens) {
  wants_break_ = false;
  wants_space_ = true;
  is_cell_empty_ = opens;
}

std::string Page::finish() {
  end_line();
  return std::move(text_);
}

}  // namespace muster::mail
