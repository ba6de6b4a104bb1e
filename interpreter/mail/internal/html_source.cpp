#include "mail/internal/html_source.hpp"

#include <algorithm>

#include "mail/internal/lines.hpp"
#include "support/text.hpp"

namespace muster::mail {
namespace {

/// Removes "<s" or the like, if it is the whole of a tag's name.
bool take_tag(std::string_view& html, std::string_view tag) {
  if (!begins_in_any_case(html, tag) || html.substr(tag.size(), 1).find_first_of("> \t\n") != 0) return false;
  html.remove_prefix(tag.size());
  return true;
}

/// Removes <![if !supportLists]> or <![endif]>, which Word writes and some versions would show as text.
bool take_word_condition(std::string_view& html) {
  if (!html.starts_with("<![if ") && !html.starts_with("<![endif]")) return false;
  const std::size_t end = html.find_first_of("<>", 1);
  if (end == std::string_view::npos || html.substr(end - 1, 2) != "]>") return false;
  html.remove_prefix(end + 1);
  return true;
}

}  // namespace

std::string html_for_libxml(std::string_view html) {
  std::string ascii;
  for (const char32_t code : to_code_points(html)) {
    if (code < 0x80) {
      ascii += static_cast<char>(code);
    } else {
      ascii.append("&#").append(std::to_string(code)).append(";");
    }
  }
  std::string source;
  for (std::string_view rest = ascii; !rest.empty();) {
    // libxml2 ends an <s> or a <strike> at the next <p>, but not a <del>.
    if (take_tag(rest, "<s") || take_tag(rest, "<strike")) {
      source += "<del";
    } else if (take_tag(rest, "</s") || take_tag(rest, "</strike")) {
      source += "</del";
    } else if (!take_word_condition(rest)) {
      const std::size_t next = std::min(rest.find('<', 1), rest.size());
      source += rest.substr(0, next);
      rest.remove_prefix(next);
    }
  }
  return source;
}

}  // namespace muster::mail
