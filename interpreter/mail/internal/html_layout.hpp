// What each HTML element does to the text in it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "mail/internal/page.hpp"

namespace muster::mail {

struct Tag {
  std::string_view name;  ///< in lower case
  std::string_view id;
  std::string_view classes;
  std::string_view style;
  bool is_hidden = false;
};

/// Each of these throws Unreadable past a limit.
class HtmlLayout {
 public:
  explicit HtmlLayout(Budget& budget) : page_(budget) {}

  void open(const Tag& tag);
  /// Closes the element that was opened last.
  void close();
  void write(std::string_view text);
  std::string finish() { return page_.finish(); }

 private:
  struct Element {
    std::string name;
    Look look;
    std::size_t progress = 0;  ///< the page's, when this was opened
    bool is_hidden = false;
    bool is_in_reply = false;  ///< in a mail program's wrapper for the message that is answered
  };

  void mark_edge(std::string_view name, bool opens);
  Look look() const;

  Page page_;
  std::vector<Element> open_{1};
  bool is_past_outlook_reply_ = false;
  bool is_at_start_of_pre_ = false;
};

}  // namespace muster::mail
