// A flat view of rules text, for the jobs that must work whether or not it parses: finding the way
// on after a mistake, formatting and completion. Tokens cover everything but the spaces between them.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace muster {

/// The first eight bytes as one number, so that a spelling is told from another by one comparison.
constexpr std::uint64_t opening_of(std::string_view text) {
  std::uint64_t opening = 0;
  for (std::size_t i = std::min(text.size(), sizeof opening); i-- > 0;)
    opening = opening << 8U | static_cast<unsigned char>(text[i]);
  return opening;
}

struct Token {
  enum class Kind : std::uint8_t {
    word,
    number,         ///< with any letters that touch it, as in 2d6, and any decimal places
    text,           ///< quotes, and any {expressions} between them, included
    unclosed_text,  ///< taken to stop at the end of its line
    symbol,
    comment,
    newline,
    end
  };
  Kind kind = Kind::end;
  std::size_t begin = 0;
  std::string_view text;

  [[nodiscard]] std::size_t end() const { return begin + text.size(); }
};

/// The first token at or after `offset`.
Token token_at(std::string_view source, std::size_t offset);
/// All of them, without the `end`.
std::vector<Token> tokenise(std::string_view source);

/// Where the spaces at `offset` stop. A no-break space, as pasted from a web page, is a space.
std::size_t after_spaces(std::string_view source, std::size_t offset);
/// Where the letters, digits and underscores at `offset` stop.
std::size_t after_word(std::string_view source, std::size_t offset);
/// Where the line that holds `offset` starts.
std::size_t line_start(std::string_view source, std::size_t offset);

bool is_reserved(std::string_view word);
/// Whether the word may follow an expression, and so cannot be the resource of an amount.
bool follows_expression(std::string_view word);
/// Whether a line that starts with this word carries on the line before.
constexpr bool continues_line(std::string_view word) {
  constexpr std::array<std::string_view, 14> words = {"and",  "or",     "then",     "else",   "where",
                                                      "by",   "to",     "when",     "unless", "until",
                                                      "seen", "agreed", "choosing", "unpaid"};
  return std::find(words.begin(), words.end(), word) != words.end();
}

std::span<const std::string_view> reserved_words();
std::span<const std::string_view> declaration_words();
std::span<const std::string_view> statement_words();
/// Those that begin clauses, and the names of types.
std::span<const std::string_view> clause_words();
std::span<const std::string_view> query_words();

}  // namespace muster
