#include "compile/load/newer_names.hpp"

#include <algorithm>

#include "grammar/tokens.hpp"
#include "support/text.hpp"

namespace muster {

bool is_newer(std::string_view name, std::string_view first_names) {
  const std::vector<std::string_view> lines = split(first_names, "\n");
  return std::ranges::find(lines, name) == lines.end();
}

std::string with_names_moved(std::string_view source, const std::set<std::string>& names) {
  std::string moved;
  std::size_t at = 0;
  int braces = 0;  // a gap in a comment may run on to the next line, so they are counted across tokens
  for (const Token& token : tokenise(source)) {
    const bool is_words = token.kind == Token::Kind::text || token.kind == Token::Kind::comment;
    if (!is_words && token.kind != Token::Kind::newline) braces = 0;
    while (at < token.end()) {
      const std::size_t end = std::max(after_word(source, at), at + 1);
      const std::string piece(source.substr(at, end - at));
      if (is_words) braces += static_cast<int>(piece == "{") - static_cast<int>(piece == "}");
      moved += piece + (names.contains(piece) && (!is_words || braces > 0) ? "_" : "");
      at = end;
    }
  }
  return moved + std::string(source.substr(at));
}

}  // namespace muster
