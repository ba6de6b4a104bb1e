#include "grammar/tokens.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "support/text.hpp"

namespace muster {
namespace {

using Words = std::vector<std::string_view>;

Words split_words(std::string_view list) {
  Words words;
  for (std::size_t at = 0; at < list.size(); at += words.back().size() + 1) {
    words.push_back(list.substr(at, list.find(' ', at) - at));
  }
  std::sort(words.begin(), words.end());
  return words;
}

/// Most words are told from all of its own by their first letter and their length.
class WordSet {
 public:
  explicit WordSet(std::span<const std::string_view> sorted) : words_(sorted.begin(), sorted.end()) {
    for (const std::string_view word : words_)
      lengths_.at(static_cast<unsigned char>(word[0])) |= bit_for(word);
  }
  [[nodiscard]] bool has(std::string_view word) const {
    return !word.empty() && (lengths_.at(static_cast<unsigned char>(word[0])) & bit_for(word)) != 0 &&
           std::binary_search(words_.begin(), words_.end(), word);
  }

 private:
  static std::uint32_t bit_for(std::string_view word) { return 1U << word.size() % 32; }

  Words words_;
  std::array<std::uint32_t, 256> lengths_{};
};

bool is_ascii_digit(char byte) { return byte >= '0' && byte <= '9'; }

std::size_t after_character(std::string_view source, std::size_t at) {
  ++at;
  while (at < source.size() && (source[at] & 0xC0) == 0x80) ++at;
  return at;
}

/// Where the text that opens at `quote` stops, or npos. Text may run over lines, so a missing quote
/// shows as text that "closes" at the opening of the next one, with a word hard against it.
std::size_t after_text(std::string_view source, std::size_t quote) {
  constexpr std::size_t deepest = 16;
  std::string open = "\"";
  bool one_line = true;
  for (std::size_t at = quote + 1; at < source.size() && open.size() <= deepest; ++at) {
    const char byte = source[at];
    if (byte == '\n') one_line = false;
    if (byte == '\\') {
      ++at;
    } else if (byte == (open.back() == '"' ? '"' : '}')) {
      open.pop_back();
    } else if (byte == '"' || byte == '{') {
      open += byte;
    }
    if (!open.empty()) continue;
    const bool opens_another = after_word(source, at + 1) > at + 1 || source.substr(at + 1).starts_with('{');
    return one_line || !opens_another ? at + 1 : std::string_view::npos;
  }
  return std::string_view::npos;
}

std::size_t after_symbol(std::string_view source, std::size_t at) {
  constexpr std::array<std::string_view, 13> long_symbols = {
      "<->", "->", "..", "?.", "==", "!=", "<=", ">=", "+=", "-=", "&&", "||", "//"};
  const bool may_be_long =
      at + 1 < source.size() && std::string_view("->.=&|/").find(source[at + 1]) != std::string_view::npos;
  if (!may_be_long) return after_character(source, at);
  for (const std::string_view symbol : long_symbols) {
    if (source[at] == symbol[0] && source.substr(at).starts_with(symbol)) return at + symbol.size();
  }
  return after_character(source, at);
}

}  // namespace

std::size_t after_spaces(std::string_view source, std::size_t offset) {
  while (offset < source.size()) {
    const char byte = source[offset];
    if (byte == '\xC2' && source.substr(offset).starts_with("\u00A0")) {
      ++offset;
    } else if (byte != ' ' && byte != '\t' && byte != '\r') {
      break;
    }
    ++offset;
  }
  return offset;
}

std::size_t after_word(std::string_view source, std::size_t offset) {
  while (offset < source.size()) {
    const char byte = source[offset];
    if ((byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || is_ascii_digit(byte) || byte == '_') {
      ++offset;
    } else if ((byte & 0x80) != 0 && is_letter(to_code_points(source.substr(offset, 4)).front())) {
      offset = after_character(source, offset);
    } else {
      break;
    }
  }
  return offset;
}

std::size_t line_start(std::string_view source, std::size_t offset) {
  return source.substr(0, offset).rfind('\n') + 1;
}

Token token_at(std::string_view source, std::size_t offset) {
  using enum Token::Kind;
  const std::size_t begin = after_spaces(source, offset);
  if (begin >= source.size()) return {end, source.size(), {}};
  const auto up_to = [&](Token::Kind kind, std::size_t stop) {
    return Token{kind, begin, source.substr(begin, stop - begin)};
  };
  const char first = source[begin];
  if (first == '\n') return up_to(newline, begin + 1);
  if (first == '#') return up_to(comment, source.find('\n', begin));
  if (first == '"') {
    const std::size_t stop = after_text(source, begin);
    return stop != std::string_view::npos ? up_to(text, stop)
                                          : up_to(unclosed_text, source.find('\n', begin));
  }
  std::size_t stop = after_word(source, begin);
  if (is_ascii_digit(first) && stop + 1 < source.size() && source[stop] == '.' &&
      is_ascii_digit(source[stop + 1]))
    stop = after_word(source, stop + 1);
  if (stop > begin) return up_to(is_ascii_digit(first) ? number : word, stop);
  return up_to(symbol, after_symbol(source, begin));
}

std::vector<Token> tokenise(std::string_view source) {
  std::vector<Token> tokens;
  for (Token token = token_at(source, 0); token.kind != Token::Kind::end;
       token = token_at(source, token.end())) {
    tokens.push_back(token);
  }
  return tokens;
}

std::span<const std::string_view> reserved_words() {
  static const Words words = split_words(
      "and or not in if then else for where by to when unless until together rounded roll draw ask create "
      "none true false self let var");
  return words;
}

std::span<const std::string_view> declaration_words() {
  static const Words words = split_words(
      "language campaign use data setting state resource enum record side kind relation deck calendar turn "
      "phase setup always end score measure value procedure dice table modify effect event on forbid order "
      "question bot report map scenario chapter section contents chart extend replace insert remove");
  return words;
}

std::span<const std::string_view> statement_words() {
  static const Words words = split_words(
      "while break continue return announce tell charge apply lift remove rename link unlink "
      "discard reshuffle raise reveal forget orders give end next run skip expect "
      "amend carry knock bring pass");
  return words;
}

std::span<const std::string_view> clause_words() {
  static const Words words = split_words(
      "once compulsory openly secretly sealed arrival until together independently otherwise descending "
      "rounded resets every newcomers best worst exploding hitting digits numbered ignoring tests "
      "int bool text decimal date list bag map dice cost");
  return words;
}

std::span<const std::string_view> query_words() {
  static const Words words =
      split_words("count sum min max any all no first last random shuffled distinct bag joined");
  return words;
}

bool is_reserved(std::string_view word) {
  static const WordSet words(reserved_words());
  return words.has(word);
}

bool follows_expression(std::string_view word) {
  static const WordSet words(split_words(
      "x mod has is otherwise seen times turn turns pays gains told writes answers openly secretly "
      "descending along as within from named unreported lasts stacks across counting per choosing "
      "unpaid independently once again won"));
  return words.has(word) || is_reserved(word);
}

}  // namespace muster
