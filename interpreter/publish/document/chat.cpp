#include "publish/document/chat.hpp"

#include <algorithm>

#include "publish/document/document.hpp"
#include "publish/document/words.hpp"
#include "support/overloaded.hpp"
#include "support/text.hpp"

namespace muster {

std::size_t chat_length(std::string_view text) {
  const std::u32string codes = to_code_points(text);
  return codes.size() +
         static_cast<std::size_t>(std::ranges::count_if(codes, [](char32_t c) { return c > U'\uFFFF'; }));
}

std::string chat_escaped(std::string_view words, std::size_t longest) {
  std::u32string text;
  std::size_t length = 0;
  for (const char32_t c : to_code_points(terminal_safe(words))) {
    const bool begins_line = text.empty() || text.back() == U'\n';
    std::u32string written(1, c);
    if (std::u32string_view(U"\\*_~`|<>[]#").find(c) != std::u32string_view::npos ||
        (c == U'-' && begins_line))
      written.insert(0, 1, U'\\');
    if (c == U'@' || (c == U'/' && text.ends_with(U':'))) written += U'\u200B';
    length += written.size() + (c > U'\uFFFF' ? 1 : 0);
    if (length >= longest) {
      text += U'…';
      break;
    }
    text += written;
  }
  return to_utf8(text);
}

std::string write_chat(const Document& document) {
  constexpr std::size_t longest_title = 120;
  constexpr std::size_t longest_line = 320;
  const auto line = [](const std::string& text, std::size_t longest) {
    return chat_escaped(trimmed(on_one_line(text)), longest) + "\n";
  };
  std::string text = document.title.empty() ? "" : "## " + line(document.title, longest_title);
  if (!document.subtitle.empty()) text += line(document.subtitle, longest_title);
  const auto write =
      Overloaded{[&](const Heading& heading) { text += "### " + line(heading.text, longest_title); },
                 [&](const Paragraph& paragraph) {
                   text += (paragraph.aside ? "-# " : "") +
                           line(after_lead(paragraph.lead, paragraph.text), longest_line);
                 },
                 [&](const Bullets& bullets) {
                   for (const std::string& item : bullets.items) text += "- " + line(item, longest_line);
                 },
                 [](const auto& /*other*/) {}};
  for (const Block& block : document.blocks) std::visit(write, block);
  return text;
}

}  // namespace muster
