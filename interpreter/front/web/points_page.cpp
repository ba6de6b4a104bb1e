#include "front/web/points_page.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "front/web/page_files.hpp"

namespace muster::web {

std::string points_page(const std::string& json) {
  const auto file = [](std::string_view path) {
    return std::ranges::find(page_files(), path, &PageFile::path)->bytes;
  };
  // With no "<" in it, no name can end the element that holds it.
  std::string data;
  for (const char c : json) data += c == '<' ? std::string_view("\\u003c") : std::string_view(&c, 1);
  return fmt::format(
      "{}<style>{}</style>\n<script type=\"application/json\" id=\"given\">{}</script>\n"
      "<script type=\"module\">{}</script>\n",
      file("/points/page.html"), file("/points/page.css"), data, file("/points/page.js"));
}

}  // namespace muster::web
