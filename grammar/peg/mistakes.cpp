// What the parser says when it cannot go on.
#include <fmt/core.h>

#include <map>

#include "grammar/peg/reader.hpp"

namespace muster::peg {
namespace {

std::string described(const Token& token) {
  constexpr std::size_t longest_quoted = 40;
  if (token.kind == Token::Kind::end) return "the end of the file";
  if (token.kind == Token::Kind::newline) return "the end of the line";
  if (token.kind == Token::Kind::text) return "text in quotes";
  return token.text.size() > longest_quoted ? "something else" : fmt::format("`{}`", token.text);
}

/// For habits from other languages and from word processors.
std::string_view hint_for_habit(const Token& token, const Token& following) {
  constexpr std::string_view quotes = "Text goes between straight double quotes, \"like this\".";
  static const std::map<std::string_view, std::string_view> hints = {
      {"&&", "Write `and`."},
      {"&", "Write `and`."},
      {"||", "Write `or`."},
      {"|", "Write `or`."},
      {"!", "Write `not`."},
      {"%",
       "Write `mod` for a remainder. A percentage is written `10% of n`, with no space before the sign."},
      {"//", "A comment starts with `#`."},
      {"'", quotes},
      {"“", quotes},
      {"”", quotes},
      {"‘", quotes},
      {"–", "Write a plain `-`, or `..` for a range."},
      {"−", "Write a plain `-`."},
      {"×", "Write `*`, or `x` for so many of a thing."},
      {"\\", "Between the { and } in text, quotes need no backslash."},
      {"elif", "Write `else if`."},
      {"openly", "`openly` comes straight after the dice. Put a sum in brackets: `roll (2d6 + d4) openly`."},
  };
  if (token.text == "." && following.kind == Token::Kind::number) {
    return "Put a figure before the point: `0.5`.";
  }
  if (token.kind == Token::Kind::number &&
      token.text.find_first_not_of("0123456789d.") != std::string::npos) {
    return "Put a space after a number. Dice are written `2d6`, and a name cannot start with a digit.";
  }
  const auto found = hints.find(token.text);
  return found != hints.end() ? found->second : std::string_view{};
}

/// For plain English that is nearly the language. `before` is the line as far as the mistake.
std::string_view hint_for_phrase(std::string_view before, const Token& found, std::string_view what) {
  const auto follows = [&](std::string_view word) { return before.ends_with(word); };
  const auto holds = [&](std::string_view words) { return before.find(words) != std::string_view::npos; };
  const bool is_word = found.kind == Token::Kind::word;
  if (follows("<") && found.text == ">") return "Write `!=` for \"is not\".";
  if (follows("for each") || follows("for every")) return "Write `for x in Kind`, with no word between.";
  if (follows(" gets") || follows(" receives") || follows(" earns")) return "Write `gains`.";
  if (follows(" loses") || follows(" spends")) return "Write `pays`.";
  if (follows("+") && (found.text == "->" || found.text == "{")) return "For \"5 or more\", write `5..`.";
  if (holds("..") && (follows("..") ? is_word : found.text == "." || found.text == "(")) {
    return "A type's ends are numbers or names that touch the dots. An order or answer may say `n: int in "
           "0..LIMIT`.";
  }
  if (what == "the end of the line" && found.text == "=" && holds(": ") && !holds("= "))
    return "To start a calendar partway through, add a line such as `from April 1861`.";
  if (found.text == "otherwise" && before.empty())
    return "To carry a line on, put `otherwise` at the end of the line before.";
  if (found.text == "told" && holds(" told ")) return "Give each `told` an `expect` of its own.";
  if (what == "`turns`")
    return "Time is counted in turns. For real days, make each day a turn, or test `today`.";
  if (holds("roll on ")) return "Write the table's name straight after `roll`.";
  if (what == "`else`" && holds(" then ") && found.text.ends_with("=")) {
    return "An `if` that does something has braces, and no `then`: `if a { b = 1 }`.";
  }
  if (what == "a type" && found.kind == Token::Kind::number) return "For a first value, write `=`, not `:`.";
  if (what == "`:` or `=`" && is_word) return "A name is one word, so join its parts with `_`.";
  return {};
}

}  // namespace

void Reader::fail(Span span, std::string message, std::string hint) const {
  throw Mistake{{Severity::error, std::move(message), {{span, {}}}, std::move(hint)}, offset()};
}

void Reader::expected(std::string_view what, std::string_view hint) {
  const Token found = next();
  if (found.kind == Token::Kind::unclosed_text) {
    seek(found.end());
    fail(span_of(found), "this text is never closed",
         "End it with a \". Each { in it needs its }; write \\{ for a plain one.");
  }
  std::string advice(hint_for_habit(found, after(found)));
  if (advice.empty()) {
    std::string_view before = text_.substr(0, found.begin);
    before.remove_prefix(before.rfind('\n') + 1);
    advice = hint_for_phrase(before.substr(0, before.find_last_not_of(" \t") + 1), found, what);
  }
  if (advice.empty() && found.text == "=" && (what == "`{`" || what == "`then`" || what == "`else`")) {
    advice = "Write `==` to compare.";
  }
  if (advice.empty() && what.ends_with("name") && is_reserved(found.text)) {
    advice = fmt::format("`{}` is a reserved word. Choose another name.", found.text);
  }
  if (advice.empty() && what == "a declaration" && found.kind == Token::Kind::word) {
    const std::vector<std::string> words(declaration_words().begin(), declaration_words().end());
    advice = did_you_mean(found.text, words);
  }
  const bool nothing_there = found.kind == Token::Kind::end || found.kind == Token::Kind::newline;
  const Span span = nothing_there ? span_from(offset()) : span_of(found);
  if (!nothing_there) seek(found.begin);
  fail(span, fmt::format("expected {}, but found {}", what, described(found)),
       advice.empty() ? std::string(hint) : advice);
}

void Reader::close_bracket(const Token& opener, std::string_view closer) {
  if (take(closer)) return;
  const Token found = next();
  if (found.kind == Token::Kind::end || !on_this_line(found)) {
    throw Mistake{{Severity::error,
                   fmt::format("this `{}` is never closed", opener.text),
                   {{span_of(opener), {}}, {span_from(offset()), fmt::format("expected `{}` here", closer)}},
                   fmt::format("Add the `{}`, or a comma if more follows.", closer)},
                  offset()};
  }
  try {
    expected(fmt::format("`{}`", closer),
             found.text == "=" ? "Write `==` to compare, or `name: value`." : "");
  } catch (Mistake& mistake) {
    mistake.diagnostic.labels.push_back({span_of(opener), "to close this"});
    throw;
  }
}

void Reader::close_brace(const Token& opener) {
  const Token found = next(true);
  if (found.text == "}") {
    if (!misaligned_ && starts_line(found) && indent_at(found.begin) < indent_at(opener.begin) &&
        !braces_balance()) {
      misaligned_ = opener;
    }
    seek(found.end());
  } else if (!declaration_has_mistake_) {
    report({Severity::error,
            "this `{` is never closed",
            {{span_of(misaligned_.value_or(opener)), {}}},
            "Add a `}` after the last line that belongs to it."});
  }
}

void Reader::report(Diagnostic diagnostic) {
  declaration_has_mistake_ = true;
  if (++mistakes_ == max_mistakes)
    diagnostic.hint = "There are too many mistakes to read the rest of this file.";
  if (mistakes_ <= max_mistakes) diagnostics_.add(std::move(diagnostic));
}

}  // namespace muster::peg
