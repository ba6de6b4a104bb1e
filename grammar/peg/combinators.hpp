// The PEGTL rules that build nodes, report mistakes and recover, so that the grammar can state the
// shape of the tree as it states the syntax. Each derives from the plain rule that consumes the same
// input, which is what PEGTL's analysis sees.
#pragma once

#include <algorithm>
#include <tao/pegtl/nothing.hpp>
#include <tao/pegtl/rules.hpp>

#include "grammar/peg/reader.hpp"

namespace muster::peg {

using pegtl::at, pegtl::not_at, pegtl::opt, pegtl::plus, pegtl::seq, pegtl::sor, pegtl::star;

/// A string as a template argument.
template <std::size_t Size>
struct Literal {
  char characters[Size]{};                                                              // NOLINT
  constexpr Literal(const char (&text)[Size]) { std::copy_n(text, Size, characters); }  // NOLINT
  [[nodiscard]] constexpr std::string_view view() const { return {characters, Size - 1}; }
};

template <typename Rule>
bool attempt(Reader& in);

/// Sends every rule through `attempt`, so that each is compiled once whatever mode it is called in.
template <typename Rule>
struct Control {
  template <pegtl::apply_mode, pegtl::rewind_mode, template <typename...> class, template <typename...> class>
  static bool match(Reader& in) {
    return attempt<Rule>(in);
  }
};

template <typename Rule>
bool attempt(Reader& in) {
  const char* const start = in.current();
  const std::size_t height = in.height();
  if constexpr (requires { Rule::match(in); }) {
    if (Rule::match(in)) return true;
  } else {
    if (Rule::template match<pegtl::apply_mode::nothing, pegtl::rewind_mode::dontcare, pegtl::nothing,
                             Control>(in)) {
      return true;
    }
  }
  in.iterator() = start;
  if (in.height() > height) in.drop_to(height);
  return false;
}

template <typename... Rules>
bool in_turn(Reader& in) {
  return (attempt<Rules>(in) && ...);
}

// Tokens

/// A word or a symbol.
template <Literal Spelling>
struct the : pegtl::any {
  static bool match(Reader& in) {
    constexpr bool continues = continues_line(Spelling.view());
    constexpr std::uint64_t opening = opening_of(Spelling.view());
    if (!in.may_be_next(opening, continues)) return false;
    return continues ? in.take_continuation(Spelling.view()) : in.take(Spelling.view());
  }
};

template <Literal... Spellings>
struct one_of : sor<the<Spellings>...> {};

template <Literal... Spellings>
struct words : seq<the<Spellings>...> {};

/// Any token that passes a test.
template <bool (*Test)(const Token&)>
struct token : pegtl::any {
  static bool match(Reader& in) { return in.take_if(Test(in.next())); }
};

/// Lets what follows stand on the next line.
struct more : pegtl::success {
  static bool match(Reader& in) {
    const Token& following = in.next(true);
    if (following.kind != Token::Kind::end) in.seek(following.begin);
    return true;
  }
};

struct touching : pegtl::success {
  static bool match(Reader& in) { return in.next().begin == in.offset(); }
};

/// What may carry on from an operand. Most are followed by a comma or the like, and then nothing need be
/// tried.
template <typename... Rules>
struct further : seq<Rules...> {
  static bool match(Reader& in) { return !in.is_at_closer() && in_turn<Rules...>(in); }
};

struct at_call : pegtl::success {
  static bool match(Reader& in) { return in.is_at_call(); }
};

// Building

/// A node made of what the rules build.
template <Syntax Kind, typename... Rules>
struct node : seq<Rules...> {
  static bool match(Reader& in) {
    const std::size_t mark = in.height();
    const std::size_t begin = in.next(true).begin;
    if (!in_turn<Rules...>(in)) return false;
    in.reduce(Kind, mark, begin);
    return true;
  }
};

/// Likewise, with the node before it as its first child.
template <Syntax Kind, typename... Rules>
struct fold : seq<Rules...> {
  static bool match(Reader& in) {
    const std::size_t mark = in.height() - 1;
    const std::size_t begin = in.top().span.begin;
    if (!in_turn<Rules...>(in)) return false;
    in.reduce(Kind, mark, begin);
    return true;
  }
};

/// What the rule reads is the text of the node being built, unless another is given.
template <typename Rule, Literal Text = "">
struct label : seq<Rule> {
  static bool match(Reader& in) {
    const std::size_t begin = in.next(true).begin;
    if (!attempt<Rule>(in)) return false;
    in.push_text(Text.view().empty() ? in.text_from(begin) : Text.view(), begin);
    return true;
  }
};

/// Changes the kind of the node being built.
template <Syntax Kind>
struct become : pegtl::success {
  static bool match(Reader& in) {
    in.push_kind(Kind);
    return true;
  }
};

/// A clause that `Opening` starts, or that has no word of its own if that is `nothing`.
template <Literal Keyword, typename Opening, typename... Rules>
using clause_as = node<Syntax::clause, label<Opening, Keyword>, Rules...>;
using nothing = pegtl::success;

template <Literal Keyword, typename... Rules>
using clause = clause_as<Keyword, the<Keyword>, Rules...>;

/// Clauses that may come in any order.
template <typename... Clauses>
using clauses = star<sor<Clauses...>>;

/// Hands the node just built to a function, for the few shapes that the order of the text does not give.
template <void (*Reshape)(Reader&), typename Rule>
struct reshaped : seq<Rule> {
  static bool match(Reader& in) {
    if (!attempt<Rule>(in)) return false;
    Reshape(in);
    return true;
  }
};

// Mistakes and limits

template <typename Rule, Literal What, Literal Hint = "">
struct need : seq<Rule> {
  static bool match(Reader& in) {
    if (!attempt<Rule>(in)) in.expected(What.view(), Hint.view());
    return true;
  }
};

template <Literal Spelling, Literal Hint = "">
struct need_the : the<Spelling> {
  static bool match(Reader& in) {
    if (!the<Spelling>::match(in)) in.expected('`' + std::string(Spelling.view()) + '`', Hint.view());
    return true;
  }
};

/// Every cycle of the grammar passes through this, `else_if` or `braced`. Only what is around the rule counts
/// against the limit, so `1` is nested 0 deep and `(1)` 1 deep.
template <typename Rule>
struct nested : seq<Rule> {
  static bool match(Reader& in) {
    in.check_nesting();
    ++in.mode.nesting;
    const bool matched = attempt<Rule>(in);
    --in.mode.nesting;
    return matched;
  }
};

/// An `if` straight after an `else`, which is no deeper than the one before it.
template <typename Rule>
struct else_if : seq<Rule> {
  static bool match(Reader& in) {
    if (in.next().text != "if") return false;
    in.count_else_if();
    const bool matched = attempt<Rule>(in);
    --in.mode.else_ifs;
    return matched;
  }
};

// Brackets and lists

/// Newlines mean nothing between round or square brackets.
template <Literal Open, Literal Close, typename... Rules>
struct enclosed : seq<the<Open>, Rules..., the<Close>> {
  static bool match(Reader& in) {
    const Token opener = in.next();
    if (!in.take(Open.view())) return false;
    const Mode outer = in.mode;
    in.mode = {.lines = Open.view() == "{", .nesting = outer.nesting, .else_ifs = outer.else_ifs};
    const bool matched = in_turn<Rules...>(in);
    if (matched) in.close_bracket(opener, Close.view());
    in.mode = outer;
    return matched;
  }
};

struct comma : seq<the<",">, more> {};

template <typename Rule>
struct commas : seq<Rule, star<comma, Rule>> {};

/// Inside brackets, where there may be none and the last may have its comma.
template <typename Rule>
struct any_commas : opt<Rule, star<comma, Rule>, opt<comma>> {};

struct attribute;

/// Items up to a `}` or the end of the file. `Item::style` says what they are called and what parts them.
template <typename Item>
struct items : star<Item> {
  static bool match(Reader& in) {
    while (in.item(attempt<attribute>, attempt<Item>, Item::style)) {
    }
    return true;
  }
};

template <typename Item>
struct braced : seq<the<"{">, items<Item>, the<"}">> {
  static bool match(Reader& in) {
    const Token opener = in.next(true);
    if (opener.text != "{") return false;
    ++in.mode.nesting;
    in.check_nesting();
    in.seek(opener.end());
    items<Item>::match(in);
    in.close_brace(opener);
    --in.mode.nesting;
    return true;
  }
};

/// The `body` clause of a declaration.
template <typename Item>
struct body : seq<braced<Item>> {
  static bool match(Reader& in) {
    const std::size_t mark = in.height();
    const std::size_t begin = in.next(true).begin;
    if (!attempt<braced<Item>>(in)) return false;
    in.reduce_body(mark, begin);
    return true;
  }
};

}  // namespace muster::peg
