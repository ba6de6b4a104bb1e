#include "compile/constructs/defaults.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace muster {
namespace {

/// Of `3` or `-3`.
std::optional<Word> written_number(const Node& node) {
  if (const std::optional unary = ast::as<ast::Unary>(node); unary && !unary->is_not()) {
    const std::optional<Word> size = written_number(unary->operand());
    return size ? std::optional(-*size) : std::nullopt;
  }
  Word number = 0;
  const bool is_read =
      node.is(Syntax::number) &&
      std::from_chars(node.text.data(), node.text.data() + node.text.size(), number).ec == std::errc{};
  return is_read ? std::optional(number) : std::nullopt;
}

template <class Item>
bool has_one_named(ast::ListOf<Item> items, const std::string& name) {
  return std::any_of(items.begin(), items.end(), [&](Item item) { return item.name() == name; });
}

class DefaultCheck {
 public:
  DefaultCheck(Compilation& compilation, ast::Form form) : compilation_(compilation), form_(form) {
    if (const std::optional question = ast::as<ast::Question>(form)) answers_ = question->answers();
  }

  void check_fallbacks(ast::ListOf<ast::Parameter> parameters) const {
    for (const ast::Parameter parameter : parameters) {
      if (parameter.fallback() != nullptr) check(parameter, *parameter.fallback());
    }
  }

  /// `default 9`, or `default answer(9, b: 9)`.
  void check_answer(const Node& value) const {
    const std::vector answers = answers_.to_vector();
    const std::optional call = ast::as<ast::Call>(value);
    if (!call || call->name() != "answer") {
      if (answers.size() == 1) check(answers.front(), value);
      return;
    }
    std::size_t next = 0;
    for (const Node& argument : call->arguments()) {
      if (const std::optional named = ast::as<ast::Pair>(argument)) {
        const auto answer = std::ranges::find(answers, named->key().text, &ast::Parameter::name);
        if (answer != answers.end()) check(*answer, named->value());
      } else if (next < answers.size()) {
        check(answers[next++], argument);
      }
    }
  }

 private:
  void check(ast::Parameter parameter, const Node& value) const {
    if (parameter.domain() == nullptr || !leaves_out(*parameter.domain(), value)) return;
    compilation_.diagnostics().add(
        {.severity = Severity::warning,
         .message = fmt::format("the default {} is not a choice for {}",
                                compilation_.sources().text(value.span), parameter.name()),
         .labels = {{value.span, ""}, {parameter.domain()->span, "these are the choices"}},
         .hint = "Change the default, or add it to the choices."});
  }

  [[nodiscard]] bool leaves_out(const Node& domain, const Node& value) const {
    if (const std::optional range = ast::as<ast::Range>(domain)) {
      const std::optional<Word> number = written_number(value);
      const auto end = [&](const Node* node) {
        return (node != nullptr ? written_number(*node) : std::nullopt).value_or(*number);
      };
      return number && (*number < end(range->low()) || *number > end(range->high()));
    }
    const std::optional list = ast::as<ast::List>(domain);
    const std::optional<std::string> wanted = plain_value(value);
    return list && wanted && std::ranges::all_of(list->items(), [&](const Node& item) {
             const std::optional<std::string> choice = plain_value(item);
             return choice && choice != wanted;
           });
  }

  /// A number in digits, or the name of an enum member or a thing.
  [[nodiscard]] std::optional<std::string> plain_value(const Node& node) const {
    if (const std::optional<Word> number = written_number(node)) return std::to_string(*number);
    if (!node.is(Syntax::name)) return std::nullopt;
    compilation_.spend(form_.members().size(), node.span);
    const std::vector<Symbol>& meanings = compilation_.symbols().meanings(node.text);
    const bool is_constant = !meanings.empty() && std::ranges::all_of(meanings, [](const Symbol& symbol) {
      return symbol.kind == Symbol::Kind::member || symbol.kind == Symbol::Kind::thing;
    });
    const bool is_shadowed = has_one_named(form_.parameters(), node.text) ||
                             has_one_named(answers_, node.text) || has_one_named(form_.lets(), node.text);
    return is_constant && !is_shadowed ? std::optional(node.text) : std::nullopt;
  }

  Compilation& compilation_;
  ast::Form form_;
  ast::ListOf<ast::Parameter> answers_;
};

}  // namespace

void warn_of_illegal_defaults(Compilation& compilation, ast::Form form) {
  const DefaultCheck check(compilation, form);
  const std::optional question = ast::as<ast::Question>(form);
  check.check_fallbacks(question ? question->answers() : form.parameters());
  if (question && question->fallback() != nullptr) check.check_answer(*question->fallback());
}

}  // namespace muster
