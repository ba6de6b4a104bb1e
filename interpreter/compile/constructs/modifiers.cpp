#include "compile/constructs/modifiers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "compile/constructs/hooks.hpp"
#include "compile/core/typing.hpp"
#include "compile/expressions/conditions.hpp"
#include "compile/expressions/expressions.hpp"
#include "compile/expressions/operators.hpp"
#include "program/decimal.hpp"
#include "program/names.hpp"

namespace muster {
namespace {

class Modification {
 public:
  Modification(Body& body, int routine, const std::vector<Expr>& arguments, Explaining explains)
      : body_(body), routine_(routine), arguments_(arguments), explains_(explains), sequence_(body) {}

  Expr apply(Expr base) {
    const Temporarily pure(body_.capabilities, 0);
    const ast::Routine node = body_.compilation.routines()[routine_].syntax;
    value_ = sequence_.variable(base, storable(body_.compilation, base->type, node.name_span()));
    if (explains_ == Explaining::in_full) sequence_.add(explain({body_.text("base "), value_}, node.rule()));
    for_each({ast::Operation::plus, ast::Operation::minus}, &Modification::add_to);
    scale(rounding_called(node.rounding()));
    if (count(ast::Operation::to) > 1) {
      set_layer_ = sequence_.variable(body_.number(-1));
      set_by_ = sequence_.variable(body_.text(""));
    }
    for_each({ast::Operation::to}, &Modification::set);
    for_each({ast::Operation::at_least}, &Modification::bound);
    for_each({ast::Operation::at_most}, &Modification::bound);
    return sequence_.finish(value_);
  }

 private:
  using Step = Expr (Modification::*)(const Hook&, const Node& operand);

  static ast::Operation operation_of(const Hook& hook) { return ast::Modify{hook.syntax.node()}.operation(); }

  [[nodiscard]] const std::vector<Hook>& hooks() const {
    return body_.compilation.hooks().on(Occasion::Kind::modify, routine_);
  }

  [[nodiscard]] int count(ast::Operation operation) const {
    int found = 0;
    for (const Hook& hook : hooks()) found += operation_of(hook) == operation ? 1 : 0;
    return found;
  }

  [[nodiscard]] std::string label_of(const Hook& hook) const {
    if (hook.syntax.label() != nullptr) return hook.syntax.label()->text;
    return hook.effect != absent ? spaced(body_.program.effects[hook.effect].name)
                                 : body_.compilation.sources().where(hook.syntax.span());
  }

  Expr explain(const std::vector<Expr>& pieces, const std::string& rule) {
    return body_.perform(Native::explain, {body_.joined(pieces), body_.text(rule)});
  }

  Expr explain(const Hook& hook, const std::vector<Expr>& operand) {
    if (explains_ == Explaining::no) return body_.nothing();
    std::string rule = hook.syntax.rule();
    if (rule.empty() && hook.effect != absent) rule = body_.program.effects[hook.effect].rule;
    const std::string operation(ast::words_of(operation_of(hook)));
    if (explains_ == Explaining::in_full)
      return explain(followed_by({body_.text(fmt::format("{}: {} ", label_of(hook), operation))}, operand),
                     rule);
    const bool is_arithmetic = operation == "plus" || operation == "minus" || operation == "times";
    std::vector pieces = followed_by({body_.text(is_arithmetic ? operation + ' ' : "counted as ")}, operand);
    if (hook.syntax.label() != nullptr || hook.effect != absent)
      pieces.push_back(body_.text(
          " for " + (hook.syntax.label() != nullptr ? label_of(hook) : name_in_words(label_of(hook)))));
    return explain(pieces, rule);
  }

  void for_each(const std::vector<ast::Operation>& operations, Step step) {
    for (const Hook& hook : hooks()) {
      const ast::Modify modify{hook.syntax.node()};
      if (std::find(operations.begin(), operations.end(), modify.operation()) == operations.end()) continue;
      sequence_.add(under_hook(body_, hook, arguments_, [&] {
        if (explains_ == Explaining::to_players) return (this->*step)(hook, modify.operand());
        const Expr reached =
            body_.cover(CoveragePoint::Sort::hook,
                        fmt::format("modifier {} of {}", label_of(hook), modify.name()), modify.span());
        return body_.sequence({reached, (this->*step)(hook, modify.operand())});
      }));
    }
  }

  Expr store(Expr value, const Node& operand) {
    return body_.assign(value_, convert(body_, value, value_->type, operand.span));
  }

  Expr add_to(const Hook& hook, const Node& operand) {
    Sequence sequence(body_);
    const Expr amount = sequence.bind(
        lower(body_, operand, operand.is(Syntax::name) ? addend_type(value_->type) : value_->type));
    sequence.add(explain(hook, {amount}));
    return sequence.finish(store(operation_of(hook) == ast::Operation::plus
                                     ? add(body_, value_, amount, operand.span)
                                     : subtract(body_, value_, amount, operand.span),
                                 operand));
  }

  /// All factors are gathered first, so that the result is rounded once.
  void scale(Rounding rounding) {
    if (count(ast::Operation::times) == 0) return;
    numerator_ = sequence_.variable(body_.number(1));
    denominator_ = sequence_.variable(body_.number(1));
    for_each({ast::Operation::times}, &Modification::gather_factor);
    Expr scaled =
        multiply(body_, require_non_optional(body_, value_, factor_->span), numerator_, factor_->span);
    if (has_ratio_) scaled = divide(body_, scaled, denominator_, rounding, factor_->span);
    sequence_.add(
        body_.when(body_.compare(Comparison::unequal, numerator_, denominator_), store(scaled, *factor_)));
  }

  Expr gather_factor(const Hook& hook, const Node& operand) {
    factor_ = &operand;
    const std::optional ratio = ast::as_ratio(operand);
    Sequence sequence(body_);
    Expr above = lower(body_, ratio ? ratio->dividend() : operand);
    const bool is_decimal = !ratio && above->is(Tag::decimal);
    above = sequence.bind(convert(body_, above, is_decimal ? decimal_type : int_type, above->span));
    Expr below = sequence.bind(ratio ? lower_as(body_, ratio->divisor(), int_type) : body_.number(1));
    sequence.add(explain(hook, ratio ? std::vector{above, body_.text("/"), below} : std::vector{above}));
    if (is_decimal) {
      // In its lowest terms, so that many of them can be multiplied together.
      const Word common = above->is(Shape::constant) ? std::gcd(above->k, decimal_one) : 1;
      above = common > 1 ? body_.number(above->k / common) : body_.retyped(above, int_type);
      below = body_.number(decimal_one / common);
    }
    has_ratio_ = has_ratio_ || ratio || is_decimal;
    if (!above->is_constant(1))
      sequence.add(body_.assign(numerator_, body_.arithmetic(Op::multiply, numerator_, above)));
    if (ratio || is_decimal)
      sequence.add(body_.assign(denominator_, body_.arithmetic(Op::multiply, denominator_, below)));
    return sequence.finish();
  }

  Expr set(const Hook& hook, const Node& operand) {
    Sequence sequence(body_);
    const Expr value = sequence.bind(lower_as(body_, operand, value_->type));
    sequence.add(explain(hook, {value}));
    if (set_layer_ == nullptr) return sequence.finish(body_.assign(value_, value));
    const Expr layer = body_.number(hook.layer);
    const Expr clashes =
        body_.both(body_.equals(set_layer_, layer), compare_values(body_, "!=", value_, value, operand.span));
    sequence.add(body_.when(
        clashes, body_.fail({set_by_, body_.text(fmt::format(" sets {} to ", hook.syntax.name())), value_,
                             body_.text(fmt::format(", but {} sets it to ", label_of(hook))), value})));
    return sequence.finish(
        body_.when(body_.compare(Comparison::at_most, set_layer_, layer),
                   body_.sequence({body_.assign(value_, value), body_.assign(set_layer_, layer),
                                   body_.assign(set_by_, body_.text(label_of(hook)))})));
  }

  Expr bound(const Hook& hook, const Node& operand) {
    Sequence sequence(body_);
    const Expr limit = sequence.bind(lower_as(body_, operand, value_->type));
    const Expr is_beyond = compare_values(body_, operation_of(hook) == ast::Operation::at_least ? "<" : ">",
                                          value_, limit, operand.span);
    return sequence.finish(
        body_.when(is_beyond, body_.sequence({explain(hook, {limit}), body_.assign(value_, limit)})));
  }

  Body& body_;
  int routine_;
  const std::vector<Expr>& arguments_;
  Explaining explains_;
  Sequence sequence_;
  Expr value_ = nullptr;
  Expr numerator_ = nullptr;
  Expr denominator_ = nullptr;
  const Node* factor_ = nullptr;
  bool has_ratio_ = false;
  Expr set_layer_ = nullptr;
  Expr set_by_ = nullptr;
};

}  // namespace

Expr apply_modifiers(Body& body, int routine, const std::vector<Expr>& arguments, Expr base,
                     Explaining explains) {
  if (explains == Explaining::no && body.compilation.hooks().on(Occasion::Kind::modify, routine).empty())
    return base;
  return Modification(body, routine, arguments, explains).apply(base);
}

}  // namespace muster
