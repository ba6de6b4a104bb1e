// A line as words and marks. Tokens point into the line's text, which must outlive them.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "program/word.hpp"

namespace muster::sheets {

/// Far above any real sheet.
inline constexpr std::size_t max_sheet_bytes = 1'000'000;
inline constexpr std::size_t max_sheet_lines = 5000;
inline constexpr std::size_t max_line_bytes = 2000;
inline constexpr std::size_t max_name_bytes = 80;

/// In bytes of UTF-8.
inline constexpr std::size_t widest_character = 4;

struct Token {
  std::string key;  ///< in lower case, without accents
  std::string_view written;
  bool is_word = false;  ///< a number is one too, with its sign
  int depth = 0;         ///< how many brackets and quotations are open before it
};

using Phrase = std::span<const Token>;

/// One line with plain quotes, dashes and single spaces, and nothing invisible.
std::string plain_line(std::string_view text);
/// The same, less a final full stop.
std::string plain_sentence(std::string_view text);
/// Such sentences with semicolons between them, since the lines of a pasted form are its labelled parts.
std::string as_one_line(std::string_view text);

/// Underscores separate words, and so does the end of a leading number: "4A".
std::vector<Token> tokens_of(std::string_view line);

std::string_view written(Phrase phrase);
/// In quotation marks for a message, and cut short if long.
std::string cited(std::string_view text);
/// The keys run together, without the marks that people drop from names.
std::string letters_of(Phrase phrase);
std::string letters_of(std::string_view text);

/// A comma, semicolon or colon.
bool is_pause(const Token& token);
Phrase without_pauses(Phrase phrase);
/// What is inside one pair of brackets or quotation marks; or else the phrase itself.
Phrase unwrapped(Phrase phrase);
/// How many tokens at the start spell these letters; 0 if they do not.
std::size_t leading(Phrase phrase, std::string_view letters);
/// Whether the phrase is just one of these words.
bool is_one_of(Phrase phrase, std::initializer_list<std::string_view> words);
/// The parts between such tokens, outside brackets and quotations. Empty parts are dropped.
std::vector<Phrase> split_at(Phrase phrase, std::initializer_list<std::string_view> separators);
/// From the start of one part of a line to the end of a later one.
Phrase spanning(Phrase first, Phrase last);

bool has_digit(std::string_view text);
/// "A, B or C", and "and 5 more" after a dozen.
std::string listed(std::span<const std::string> items, std::string_view last_word);

}  // namespace muster::sheets
