// The parser's input and all its state: the position, and a stack of the nodes built so far.
//
// A rule skips the gap before its token, never after, so a span ends where the input stands and
// "touches" means that there is no gap. A rule that fails leaves position and stack as it found
// them. One that cannot go on throws a Mistake, which the enclosing item reports before skipping on.
#pragma once

#include <optional>
#include <string_view>
#include <tao/pegtl/memory_input.hpp>
#include <vector>

#include "grammar/syntax.hpp"
#include "grammar/tokens.hpp"
#include "support/diagnostic.hpp"

namespace muster::peg {

namespace pegtl = tao::pegtl;

/// These keep the recursion of the parser, and of every later pass, far from the end of the stack.
constexpr int max_nesting = 64;
constexpr int max_else_ifs = 64;
constexpr int max_chain = 200;
/// These keep the passes that compare each part with each other quick.
constexpr std::size_t max_parts = 10'000;
constexpr std::size_t max_parameters = 64;
constexpr int max_mistakes = 50;

struct Mistake {
  Diagnostic diagnostic;
  std::size_t offset = 0;  ///< how far the text had been read
};

/// How the text between a pair of brackets is read.
struct Mode {
  bool lines = true;    ///< a newline ends what is being read
  bool amounts = true;  ///< a name after an expression is its resource
  bool givers = false;  ///< this is the `from` of an `orders`, whose last words are not resources
  int nesting = 0;      ///< blocks and expressions that are open
  int else_ifs = 0;
};

/// A list of declarations, members or statements.
struct ItemStyle {
  std::string_view what;
  std::string_view hint;
  bool commas = false;  ///< a comma separates items, as well as `;` and a newline
  bool top_level = false;
};

class Reader : public pegtl::memory_input<pegtl::tracking_mode::lazy, pegtl::eol::lf, const char*> {
 public:
  using Rule = bool (*)(Reader&);

  Reader(const Sources& sources, std::uint32_t file, Diagnostics& diagnostics);

  Mode mode;

  // Reading
  [[nodiscard]] std::size_t offset() const { return static_cast<std::size_t>(current() - text_.data()); }
  void seek(std::size_t to) { iterator() = text_.data() + to; }
  /// The next token, after any comment, and after newlines if asked or if they do not count here.
  const Token& next(bool across_lines = false) { return ahead(across_lines).token; }
  /// False only if the next token is some other. It is quicker than looking at the token.
  bool may_be_next(std::uint64_t opening, bool across_lines = false) {
    return ahead(across_lines).opening == opening;
  }
  /// Whether the next token is one, such as a comma, that can be no part of an operator.
  bool is_at_closer() { return ahead(false).closes; }
  /// Whether the next token has a `(` hard against it.
  bool is_at_call() { return text_.substr(next().end()).starts_with('('); }
  [[nodiscard]] Token after(const Token& token) const { return token_at(text_, token.end()); }
  [[nodiscard]] bool on_this_line(const Token& token) const;
  bool take(std::string_view spelling) { return next().text == spelling && take_if(true); }
  bool take_if(bool wanted);
  /// A word that may stand at the start of the next line.
  bool take_continuation(std::string_view word);
  /// A statement's first word, unless what follows shows it to be a name.
  bool take_keyword(std::string_view word, bool may_be_called);

  // Building
  [[nodiscard]] std::size_t height() const { return stack_.size(); }
  void drop_to(std::size_t mark);
  Node& top() { return stack_.back().node; }
  [[nodiscard]] Span span_from(std::size_t begin) const;
  [[nodiscard]] std::string_view text_from(std::size_t begin) const;
  void push(Node node);
  /// These two give the text and the kind of the node that is being built.
  void push_text(std::string_view text, std::size_t begin);
  void push_kind(Syntax kind);
  /// Makes one node of everything above `mark`, with its clauses last.
  void reduce(Syntax kind, std::size_t mark, std::size_t begin);
  /// Makes the top node the last child of the one below it.
  void adopt_top();
  /// Makes a `body` clause of the members above `mark`, leaving any clauses among them beside it.
  void reduce_body(std::size_t mark, std::size_t begin);

  // Mistakes and lists of items
  [[noreturn]] void fail(Span span, std::string message, std::string hint = {}) const;
  [[noreturn]] void expected(std::string_view what, std::string_view hint = {});
  /// Refuses what stands within too many brackets and blocks.
  void check_nesting();
  void count_else_if();
  void close_bracket(const Token& opener, std::string_view closer);
  void close_brace(const Token& opener);
  /// Reads one item with its notes, or leaves an error node. False at the end of the list.
  bool item(Rule attribute, Rule rule, const ItemStyle& style);

 private:
  struct Entry {
    enum class Role : std::uint8_t { child, text, kind };
    Node node;
    Role role = Role::child;
    int depth = 0;  ///< of the nodes below it
  };
  struct Lookahead {
    std::size_t from = std::string_view::npos;
    Token token;
    std::uint64_t opening = 0;
    bool closes = false;
  };

  void check_size(const Entry& entry) const;
  const Lookahead& ahead(bool across_lines) {
    if (on_line_.from != offset()) look_ahead();
    return is_at_newline_ && (across_lines || !mode.lines) ? across_lines_ : on_line_;
  }
  void look_ahead();
  [[nodiscard]] bool braces_balance() const;
  [[nodiscard]] Span span_of(const Token& token) const;
  [[nodiscard]] std::size_t indent_at(std::size_t at) const;
  [[nodiscard]] bool starts_line(const Token& token) const;
  [[nodiscard]] bool starts_declaration(const Token& token) const;
  [[nodiscard]] bool ends_list(const Token& token, const ItemStyle& style) const;
  void skip_separators(std::vector<Node>& notes, bool commas);
  void read_item(Rule attribute, Rule rule, const ItemStyle& style, std::vector<Node>& notes);
  void report(Diagnostic diagnostic);
  void skip_item(std::size_t begin, std::size_t mistake, const ItemStyle& style);

  std::string_view text_;
  std::uint32_t file_;
  Diagnostics& diagnostics_;
  std::vector<Entry> stack_;
  Lookahead on_line_;
  Lookahead across_lines_;  ///< only if on_line_ is at a newline
  bool is_at_newline_ = false;
  mutable std::optional<bool> braces_balance_;  ///< if not, the layout says where declarations start
  std::optional<Token> misaligned_;  ///< the first `{` of this declaration whose `}` stood too far left
  bool declaration_has_mistake_ = false;
  int mistakes_ = 0;
};

}  // namespace muster::peg
