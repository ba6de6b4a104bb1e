#include "grammar/peg/reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "grammar/ast/expressions.hpp"
#include "grammar/ast/types.hpp"
#include "grammar/tree.hpp"

namespace muster::peg {
namespace {

bool is_closer(const Token& token) {
  return token.kind == Token::Kind::newline || token.kind == Token::Kind::end || token.text == "," ||
         token.text == ")" || token.text == "]" || token.text == "{" || token.text == "}" ||
         token.text == ";" || token.text == ":";
}

bool is_assignment(std::string_view symbol) { return symbol == "=" || symbol == "+=" || symbol == "-="; }

}  // namespace

Reader::Reader(const Sources& sources, std::uint32_t file, Diagnostics& diagnostics)
    : memory_input(sources.file(file).text, ""),
      text_(sources.file(file).text),
      file_(file),
      diagnostics_(diagnostics) {}

bool Reader::braces_balance() const {
  if (braces_balance_) return *braces_balance_;
  int open = 0;
  for (Token token = token_at(text_, 0); token.kind != Token::Kind::end && open >= 0; token = after(token)) {
    if (token.text == "{") ++open;
    if (token.text == "}") --open;
  }
  return braces_balance_.emplace(open == 0);
}

void Reader::look_ahead() {
  const auto see = [&](Lookahead& known, const Token& token) {
    known.from = offset();
    known.token = token;
    known.opening = opening_of(token.text);
    known.closes = is_closer(token);
  };
  Token token = token_at(text_, offset());
  while (token.kind == Token::Kind::comment) token = after(token);
  see(on_line_, token);
  is_at_newline_ = token.kind == Token::Kind::newline;
  if (!is_at_newline_) return;
  while (token.kind == Token::Kind::comment || token.kind == Token::Kind::newline) token = after(token);
  see(across_lines_, token);
}

bool Reader::on_this_line(const Token& token) const { return after_spaces(text_, offset()) == token.begin; }

bool Reader::take_if(bool wanted) {
  if (wanted) seek(next().end());
  return wanted;
}

bool Reader::take_continuation(std::string_view word) {
  const Token token = next(true);
  if (token.text != word) return false;
  if (!on_this_line(token)) {
    const Token following = after(token);
    if (following.text == ":" || following.text == "." || is_assignment(following.text)) return false;
  }
  seek(token.end());
  return true;
}

bool Reader::take_keyword(std::string_view word, bool may_be_called) {
  const Token token = next();
  if (token.text != word) return false;
  const Token following = after(token);
  const std::string_view then = following.text;
  const bool selects = then == "." || then == "?." || (may_be_called && (then == "(" || then == "["));
  const bool is_subject = is_assignment(then) || then == "gains" || then == "pays";
  return take_if(!is_subject && !(selects && following.begin == token.end()));
}

void Reader::drop_to(std::size_t mark) {
  while (stack_.size() > mark) stack_.pop_back();
}

Span Reader::span_from(std::size_t begin) const {
  return {file_, static_cast<std::uint32_t>(std::min(begin, offset())), static_cast<std::uint32_t>(offset())};
}

Span Reader::span_of(const Token& token) const {
  return {file_, static_cast<std::uint32_t>(token.begin), static_cast<std::uint32_t>(token.end())};
}

std::string_view Reader::text_from(std::size_t begin) const { return text_.substr(begin, offset() - begin); }

void Reader::push(Node node) { stack_.push_back({std::move(node)}); }

void Reader::push_text(std::string_view text, std::size_t begin) {
  Entry& entry = stack_.emplace_back();
  entry.node.text = text;
  entry.node.text_span = span_from(begin);
  entry.role = Entry::Role::text;
}

void Reader::push_kind(Syntax kind) { stack_.push_back({{.kind = kind}, Entry::Role::kind}); }

void Reader::reduce(Syntax kind, std::size_t mark, std::size_t begin) {
  Entry made{{.kind = kind, .span = span_from(begin), .text_span = span_from(begin)}};
  std::vector<Node>& children = children_of(made.node);
  const auto is_child = [](const Entry& entry) { return entry.role == Entry::Role::child; };
  children.reserve(std::count_if(stack_.begin() + static_cast<std::ptrdiff_t>(mark), stack_.end(), is_child));
  std::vector<Node> clauses;
  for (std::size_t index = mark; index < stack_.size(); ++index) {
    Entry& entry = stack_[index];
    if (entry.role == Entry::Role::kind) {
      made.node.kind = entry.node.kind;
    } else if (entry.role == Entry::Role::text) {
      made.node.text.swap(entry.node.text);
      made.node.text_span = entry.node.text_span;
    } else {
      made.depth = std::max(made.depth, entry.depth + 1);
      (entry.node.is(Syntax::clause) ? clauses : children).push_back(std::move(entry.node));
    }
  }
  const std::size_t first_clause = children.size();
  for (Node& clause : clauses) {
    const auto same =
        std::find_if(children.begin() + static_cast<std::ptrdiff_t>(first_clause), children.end(),
                     [&](const Node& other) { return other.text == clause.text; });
    if (same == children.end()) {
      children.push_back(std::move(clause));
    } else if (clause.text == "meanwhile") {
      std::move(children_of(clause).begin(), children_of(clause).end(),
                std::back_inserter(children_of(*same)));
    } else {
      fail(clause.span, fmt::format("`{}` is given twice", clause.text), "Keep one of them.");
    }
  }
  check_size(made);
  drop_to(mark);
  stack_.push_back(std::move(made));
}

void Reader::adopt_top() {
  Entry child = std::move(stack_.back());
  stack_.pop_back();
  stack_.back().depth = std::max(stack_.back().depth, child.depth + 1);
  top().span.end = std::max(top().span.end, child.node.span.end);
  children_of(top()).push_back(std::move(child.node));
}

void Reader::check_size(const Entry& entry) const {
  const Node& node = entry.node;
  // Only expressions grow deep without nesting, so what holds them need not be refused again.
  if (entry.depth > max_chain && (ast::is_expression(node) || ast::is_type(node))) {
    fail(node.text_span, fmt::format("this is more than {} steps long", max_chain),
         "Work it out in parts, with `let`.");
  }
  const bool is_quoted = node.is(Syntax::pattern) || (node.is(Syntax::note) && node.text == "rule");
  const Node& named = is_quoted ? children_of(node).front() : node;
  if (named.text.size() > longest_name && !node.is(Syntax::number))
    fail(named.text_span, fmt::format("this is longer than {} bytes", longest_name), "Shorten it.");
  if (children_of(node).size() > max_parts && !node.is(Syntax::file)) {
    fail(children_of(node)[max_parts].span, fmt::format("at most {} parts can stand together", max_parts),
         "Split them up. A long list belongs in a data file.");
  }
  std::size_t names = 0;
  for (const Node& child : node.children) {
    if ((child.is(Syntax::parameter) || child.is(Syntax::generator)) && ++names > max_parameters)
      fail(child.span, fmt::format("at most {} names can be introduced together", max_parameters));
  }
}

void Reader::reduce_body(std::size_t mark, std::size_t begin) {
  const auto members =
      std::stable_partition(stack_.begin() + static_cast<std::ptrdiff_t>(mark), stack_.end(),
                            [](const Entry& entry) { return entry.node.is(Syntax::clause); });
  const auto first_member = static_cast<std::size_t>(members - stack_.begin());
  push_text("body", begin);
  reduce(Syntax::clause, first_member, begin);
}

void Reader::check_nesting() {
  if (mode.nesting <= max_nesting) return;
  fail(span_of(next()), fmt::format("this is nested more than {} deep", max_nesting),
       "Move the inner part to a value or procedure of its own.");
}

void Reader::count_else_if() {
  if (++mode.else_ifs <= max_else_ifs) return;
  fail(span_of(next()), fmt::format("this is a run of more than {} `else if`s", max_else_ifs),
       "A long run of them reads better as a table.");
}

}  // namespace muster::peg
