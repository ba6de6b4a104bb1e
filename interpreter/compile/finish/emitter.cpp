#include "compile/finish/emitter.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <optional>
#include <set>
#include <span>
#include <unordered_map>

#include "compile/finish/peephole.hpp"
#include "program/dice.hpp"
#include "program/idioms.hpp"

namespace muster {
namespace {

/// Instructions whose target is still to be filled in.
using Jumps = std::vector<std::size_t>;

/// As a destination: the value is not wanted.
constexpr int nowhere_register = -1;

bool is_small_constant(Expr expr) {
  return expr->is(Shape::constant) && expr->k > std::numeric_limits<std::int32_t>::min() &&
         expr->k < std::numeric_limits<std::int32_t>::max();
}

Comparison opposite(Comparison comparison) {
  using enum Comparison;
  constexpr std::array opposites{unequal, equal, at_least, greater, at_most, less};
  return opposites[static_cast<std::size_t>(comparison)];
}

Comparison mirrored(Comparison comparison) {
  using enum Comparison;
  constexpr std::array mirrors{equal, unequal, greater, at_least, less, at_most};
  return mirrors[static_cast<std::size_t>(comparison)];
}

class Emitter {
 public:
  Emitter(Compilation& compilation, FunctionId function)
      : compilation_(compilation), out_(compilation.program.functions[function]), span_(out_.span) {
    Activation own{.function = function};
    for (std::size_t i = 0; i < out_.parameters.size(); ++i) own.register_of(static_cast<Word>(i)) = fresh();
    activations_.push_back(std::move(own));
  }

  void emit_whole() {
    emit(Op::leave, operand(compilation_.drafts()[activations_.front().function].body));
    thread_jumps(out_.code);
    choose_handlers(out_.code);
    if (out_.registers > std::numeric_limits<std::uint16_t>::max())
      compilation_.error(out_.span, out_.name + " has too many names and values at once",
                         "Split it into smaller parts.");
  }

 private:
  /// The function itself, or one being inlined into it.
  struct Activation {
    FunctionId function = absent;
    std::vector<int> registers;             ///< by local
    std::unordered_map<Word, Jumps> exits;  ///< by label
    int result = nowhere_register;
    Jumps returns;

    int& register_of(Word local) {
      if (local >= std::ssize(registers)) registers.resize(2 * local + 8);
      return registers[local];
    }
  };

  /// Frees the registers that were taken while it lived.
  class Temporaries {
   public:
    explicit Temporaries(Emitter& emitter) : emitter_(emitter), top_(emitter.top_), span_(emitter.span_) {}
    ~Temporaries() {
      emitter_.top_ = top_;
      emitter_.span_ = span_;
    }
    Temporaries(const Temporaries&) = delete;
    Temporaries& operator=(const Temporaries&) = delete;

   private:
    Emitter& emitter_;
    int top_;
    Span span_;
  };

  Activation& here() { return activations_.back(); }

  int fresh() {
    out_.registers =
        std::max<std::size_t>(out_.registers, top_ + 2);  // a call with no arguments names the one after
    return top_++;
  }
  int or_fresh(int destination) { return destination == nowhere_register ? fresh() : destination; }

  std::size_t emit(Op op, int a = 0, int b = 0, int c = 0, Word k = 0, Word target = 0) {
    const auto narrow = [](int index) { return static_cast<std::uint16_t>(index); };
    out_.code.push_back({.op = op,
                         .a = narrow(a),
                         .b = narrow(b),
                         .c = narrow(c),
                         .k = static_cast<std::int32_t>(k),
                         .target = static_cast<std::int32_t>(target)});
    out_.spans.push_back(span_);
    compilation_.spend(2 * (sizeof(Instruction) + sizeof(Span)), span_);
    return out_.code.size() - 1;
  }
  void aim(std::size_t jump, std::size_t target) {
    out_.code[jump].target = static_cast<std::int32_t>(target) - static_cast<std::int32_t>(jump);
  }
  void land(const Jumps& jumps) {
    for (const std::size_t jump : jumps) aim(jump, out_.code.size());
  }

  /// Without what only the checker needs, and with the constant for a call of a value that is one.
  Expr bare(Expr expr) {
    while (expr->is(Shape::narrowed) || expr->is(Shape::disclosed)) expr = expr->parts.back();
    if (!expr->is(Shape::call) || !expr->parts.empty()) return expr;
    const Expr body = compilation_.drafts()[expr->callee()].body;
    return body->is(Shape::constant) ? body : expr;
  }

  /// A register that holds the value.
  int operand(Expr expr) {
    expr = bare(expr);
    if (expr->is(Shape::local)) return here().register_of(expr->k);
    return into_fresh(expr);
  }

  /// Nothing else reads a new register, so a result may be worked up in it.
  int into_fresh(Expr expr) {
    const int destination = unread_ = fresh();
    into(expr, destination);
    return destination;
  }

  /// Writes `destination` only as its last act, so that it may be a variable that the expression reads.
  void into(Expr expr, int destination) {
    const bool is_unread =
        std::exchange(unread_, nowhere_register) == destination && destination != nowhere_register;
    expr = bare(expr);
    const Temporaries temporaries(*this);
    if (expr->span.file != 0) span_ = expr->span;
    switch (expr->shape) {
      case Shape::constant:
        if (destination != nowhere_register) emit(Op::constant, destination, 0, 0, expr->k, expr->k >> 32);
        break;
      case Shape::local:
        if (destination != nowhere_register && destination != operand(expr))
          emit(Op::move, destination, operand(expr));
        break;
      case Shape::assign: into((*expr)[0], here().register_of(expr->k)); break;
      case Shape::sequence: emit_sequence(expr, destination, is_unread); break;
      case Shape::branch: emit_branch((*expr)[0], (*expr)[1], (*expr)[2], destination); break;
      case Shape::labelled:
        into((*expr)[0], nowhere_register);
        land(std::exchange(here().exits[expr->k], {}));
        break;
      case Shape::exit: here().exits[expr->k].push_back(emit(Op::jump)); break;
      case Shape::forever: emit_forever(expr); break;
      case Shape::each: emit_each(expr); break;
      case Shape::search: emit_search(expr); break;
      case Shape::fork: emit_fork(expr); break;
      case Shape::leave: emit_leave((*expr)[0]); break;
      case Shape::instruction: emit_instruction(expr, destination); break;
      case Shape::native:
      case Shape::call: emit_call(expr, destination, is_unread); break;
      case Shape::declare: break;  // only in a sequence
      default: emit_truth(expr, or_fresh(destination));
    }
  }

  /// If its value is a local of its own, that lives in the destination from the start, where it can.
  void emit_sequence(Expr sequence, int destination, bool is_unread) {
    if (sequence->parts.empty()) return;
    const Expr last = bare(sequence->parts.back());
    const bool gives_a_local = last->is(Shape::local);
    all_but_last(sequence, is_unread && gives_a_local ? last : nullptr, destination);
    if (is_unread && !gives_a_local) unread_ = destination;
    into(last, destination);
  }

  /// Emits a sequence's steps, and gives its last one. If it declares `result`, that goes in `destination`.
  Expr all_but_last(Expr sequence, Expr result = nullptr, int destination = nowhere_register) {
    for (const Expr step : std::span(sequence->parts).first(sequence->parts.size() - 1)) {
      if (!step->is(Shape::declare)) {
        into(step, nowhere_register);
        continue;
      }
      const int local = unread_ = result != nullptr && step->k == result->k ? destination : fresh();
      into((*step)[0], local);
      here().register_of(step->k) = local;
    }
    return sequence->parts.back();
  }

  static bool does_nothing(Expr expr) {
    return expr->is(Shape::sequence) && std::all_of(expr->parts.begin(), expr->parts.end(), does_nothing);
  }

  void emit_branch(Expr condition, Expr then, Expr otherwise, int destination) {
    if (condition->is(Shape::constant)) return into(condition->k != 0 ? then : otherwise, destination);
    if (then->is(Shape::exit) && does_nothing(otherwise)) {
      Jumps leaving;
      test(condition, true, leaving);
      Jumps& exits = here().exits[then->k];
      exits.insert(exits.end(), leaving.begin(), leaving.end());
      return;
    }
    Jumps failed;
    test(condition, false, failed);
    into(then, destination);
    const Jumps done = does_nothing(otherwise) || always_leaves(then) ? Jumps() : Jumps{emit(Op::jump)};
    land(failed);
    into(otherwise, destination);
    land(done);
  }

  void emit_truth(Expr condition, int destination) {
    const Core yes{.type = bool_type, .k = 1};
    const Core no{.type = bool_type, .k = 0};
    emit_branch(condition, &yes, &no, destination);
  }

  void emit_forever(Expr loop) {
    const std::size_t start = out_.code.size();
    into((*loop)[0], nowhere_register);
    aim(emit(Op::repeat, 0, 0, 0, steps_for(out_.code.size() - start)), start);
  }

  void emit_each(Expr loop) {
    const int cursor = fresh();
    const int end = fresh();
    const int item = here().register_of(loop->k) = fresh();
    const std::size_t enter = emit(Op::iterate, cursor, operand((*loop)[0]));
    into((*loop)[1], nowhere_register);
    land({enter});
    out_.code[enter].k = static_cast<std::int32_t>(steps_for(out_.code.size() - enter));
    aim(emit(loop->m != 0 ? Op::next_thing : Op::next, item, cursor, end, loop->m), enter + 1);
    fuse_loop(out_, enter);
  }

  void emit_search(Expr loop) {
    const int place = here().register_of(loop->k) = fresh();
    const std::size_t enter = emit(Op::jump);
    into((*loop)[0], nowhere_register);
    land({enter});
    aim(emit(Op::next_place, place, 0, 0, steps_for(out_.code.size() - enter)), enter + 1);
    fuse_loop(out_, enter);
  }

  void emit_fork(Expr loop) {
    const int item = here().register_of(loop->k) = fresh();
    const std::size_t fork = emit(Op::fork, item, operand((*loop)[0]), 0, loop->m);
    into((*loop)[1], nowhere_register);
    emit(Op::stop);
    land({fork});
  }

  void emit_leave(Expr result) {
    if (activations_.size() == 1) return void(emit(Op::leave, operand(result)));
    into(result, here().result);
    here().returns.push_back(emit(Op::jump));
  }

  /// Arithmetic with a constant on the right, where there is an instruction for it.
  bool emit_with_constant(Expr expr, int destination) {
    if (expr->parts.size() != 2 || !is_small_constant(bare((*expr)[1]))) return false;
    const Word k = bare((*expr)[1])->k;
    const bool halves = expr->is(Op::divide) && expr->k == static_cast<Word>(Rounding::down) && k > 0 &&
                        std::has_single_bit(static_cast<std::uint64_t>(k));
    if (!halves && !expr->is(Op::add) && !expr->is(Op::subtract) && !expr->is(Op::multiply)) return false;
    const int left = operand((*expr)[0]);
    if (halves) {
      emit(Op::shift_k, destination, left, 0, std::countr_zero(static_cast<std::uint64_t>(k)));
    } else {
      emit(expr->is(Op::multiply) ? Op::multiply_k : Op::add_k, destination, left, 0,
           expr->is(Op::subtract) ? -k : k);
    }
    return true;
  }

  bool emit_constant_roll(Expr roll, int destination) {
    const Expr dice = bare((*roll)[0]);
    const Expr manner = bare((*roll)[1]);
    if (!dice->is(Shape::constant) || !is_packed_plain(dice->k) || !manner->is(Shape::constant)) return false;
    emit(Op::roll_k, destination, 0, static_cast<int>(manner->k), dice->k, dice->k >> 32);
    return true;
  }

  void emit_instruction(Expr expr, int destination) {
    if ((expr->is(Op::add) || expr->is(Op::multiply)) && is_small_constant(bare((*expr)[0])) &&
        !bare((*expr)[1])->is(Shape::constant)) {
      Core swapped = *expr;
      std::swap(swapped.parts[0], swapped.parts[1]);
      return emit_instruction(&swapped, destination);
    }
    std::array<int, 3> registers{};
    std::size_t count = 0;
    if (info_of(static_cast<Op>(expr->m)).writes) registers[count++] = or_fresh(destination);
    if (expr->is(Op::roll) && emit_constant_roll(expr, registers[0])) return;
    if (emit_with_constant(expr, registers[0])) return;
    for (const Expr part : expr->parts) registers[count++] = operand(part);
    emit(static_cast<Op>(expr->m), registers[0], registers[1], registers[2], expr->k, expr->target);
  }

  bool can_inline(Expr call) {
    constexpr std::size_t largest = 160;
    constexpr std::size_t deepest = 5;
    constexpr std::size_t max_code = 5000;
    const FunctionDraft& callee = compilation_.drafts()[call->callee()];
    const auto is_active = [&](const Activation& activation) { return activation.function == call->k; };
    if (callee.signature.capabilities != 0 || activations_.size() > deepest || out_.code.size() > max_code ||
        std::any_of(activations_.begin(), activations_.end(), is_active)) {
      return false;
    }
    return callee.body->size <= largest;
  }

  /// Makes the callee's body the code in hand. Being pure, it cannot change the caller's variables.
  Expr enter_inlined(Expr call, int destination) {
    Activation callee{.function = call->callee(), .result = destination};
    for (std::size_t i = 0; i < call->parts.size(); ++i)
      callee.register_of(static_cast<Word>(i)) = operand((*call)[i]);
    activations_.push_back(std::move(callee));
    return compilation_.drafts()[call->callee()].body;
  }

  /// The first register of a native's arguments, if they already lie in a row.
  std::optional<int> arguments_in_place(Expr native) {
    if (native->parts.size() == 1) return operand((*native)[0]);
    std::optional<int> first;
    for (int i = 0; i < std::ssize(native->parts); ++i) {
      const Expr argument = bare((*native)[i]);
      if (!argument->is(Shape::local) || (first && operand(argument) != *first + i)) return std::nullopt;
      if (!first) first = operand(argument);
    }
    return first;
  }

  /// One that goes in no ledger has only a holder and an amount.
  void emit_quiet_payment(Expr payment) {
    const int holder = operand((*payment)[0]);
    emit(payment->is(Native::gain) ? Op::gain : Op::pay, holder, operand((*payment)[1]), 0,
         compilation_.program.fields[FieldId(payment->k)].offset, payment->k);
  }

  void emit_call(Expr call, int destination, bool is_unread) {
    if (call->is(Shape::call) && can_inline(call)) {
      const Expr body = enter_inlined(call, destination);
      if (is_unread) unread_ = destination;
      into(body, destination);
      land(here().returns);
      activations_.pop_back();
      return;
    }
    if ((call->is(Native::gain) || call->is(Native::pay)) && call->parts.size() == 2)
      return emit_quiet_payment(call);
    destination = or_fresh(destination);
    const std::optional<int> in_place = call->is(Shape::native) ? arguments_in_place(call) : std::nullopt;
    const int first = in_place.value_or(top_);
    if (!in_place) {
      for (const Expr argument : call->parts) into_fresh(argument);
    }
    emit(call->is(Shape::call) ? Op::call : Op::native, destination, first,
         static_cast<int>(call->parts.size()), call->k, call->m);
    if (may_multiply_in_size(call))
      emit(Op::native, destination, destination, 1, call->type->id, static_cast<int>(Native::check_size));
  }

  /// Lists share what they hold, so nesting them could cheaply make a value too large ever to walk.
  [[nodiscard]] bool may_multiply_in_size(Expr call) const {
    using enum Native;
    constexpr std::array builders{make_list, end_list,   end_sorted, end_map,
                                  with_item, with_entry, concatenate};
    return std::ranges::any_of(builders, [&](Native builder) { return call->is(builder); }) &&
           compilation_.program.is_nested(call->type);
  }

  static bool has_return(Expr body) {
    bool found = false;
    walk(body, [&](Expr expr) { found = found || expr->is(Shape::leave); });
    return found;
  }

  [[nodiscard]] bool is_public_thing(Expr expr) const {
    return expr->is(Tag::thing) && !compilation_.program.kinds[expr->type->kind()].hidden;
  }

  /// Jumps if the condition is `wanted`, and otherwise falls through.
  void test(Expr condition, bool wanted, Jumps& jumps) {
    condition = bare(condition);
    const Temporaries temporaries(*this);
    if (condition->span.file != 0) span_ = condition->span;
    if (condition->is(Shape::negation)) return test((*condition)[0], !wanted, jumps);
    if (condition->is(Shape::sequence) && !condition->parts.empty())
      return test(all_but_last(condition), wanted, jumps);
    if (condition->is(Shape::compare)) return test_comparison(condition, wanted, jumps);
    if (condition->is(Shape::constant)) {
      if ((condition->k != 0) == wanted) jumps.push_back(emit(Op::jump));
    } else if (condition->is(Shape::both) || condition->is(Shape::either)) {
      const bool decisive = condition->is(Shape::either);
      Jumps decided;
      test((*condition)[0], decisive, decisive == wanted ? jumps : decided);
      test((*condition)[1], wanted, jumps);
      land(decided);
    } else if (condition->is(Shape::listening)) {
      jumps.push_back(emit(wanted ? Op::if_listening : Op::if_quiet));
    } else if (condition->is(Native::exists) && is_public_thing((*condition)[0])) {
      jumps.push_back(emit(wanted ? Op::if_exists : Op::if_missing, operand((*condition)[0])));
    } else if (condition->is(Shape::call) && can_inline(condition) &&
               !has_return(compilation_.drafts()[condition->callee()].body)) {
      test(enter_inlined(condition, nowhere_register), wanted, jumps);
      activations_.pop_back();
    } else {
      jumps.push_back(emit(wanted ? Op::if_unequal_k : Op::if_equal_k, operand(condition)));
    }
  }

  void test_comparison(Expr condition, bool wanted, Jumps& jumps) {
    using enum Comparison;
    auto comparison = static_cast<Comparison>(condition->m);
    if (!wanted) comparison = opposite(comparison);
    Expr left = bare((*condition)[0]);
    Expr right = bare((*condition)[1]);
    if (left->is(Shape::constant) || (left->is(Shape::local) && right->is(Op::get_field))) {
      std::swap(left, right);
      comparison = mirrored(comparison);
    }
    const bool is_a_none_test = is_equality(comparison) && right->is_constant(none);
    const bool is_of_a_field =
        left->is(Op::get_field) &&
        (is_a_none_test || is_small_constant(right) || (is_equality(comparison) && right->is(Shape::local)));
    const int a = operand(is_of_a_field ? (*left)[0] : left);
    if (is_of_a_field && left->span.file != 0) span_ = left->span;
    const auto jump = [&](Op plain, Op of_a_field, int b, Word k) {
      jumps.push_back(is_of_a_field ? emit(of_a_field, a, b, static_cast<int>(left->k), k)
                                    : emit(plain, a, b, 0, k));
    };
    if (is_a_none_test) {
      comparison == equal ? jump(Op::if_none, Op::if_field_none, 0, 0)
                          : jump(Op::if_some, Op::if_field_some, 0, 0);
    } else if (is_small_constant(right)) {
      constexpr std::array ops{Op::if_equal_k, Op::if_unequal_k,  Op::if_less_k,
                               Op::if_less_k,  Op::if_at_least_k, Op::if_at_least_k};
      constexpr std::array field_ops{Op::if_field_equal_k, Op::if_field_unequal_k,  Op::if_field_less_k,
                                     Op::if_field_less_k,  Op::if_field_at_least_k, Op::if_field_at_least_k};
      const auto which = static_cast<std::size_t>(comparison);
      jump(ops[which], field_ops[which], 0,
           right->k + (comparison == at_most || comparison == greater ? 1 : 0));
    } else if (is_equality(comparison)) {
      const int b = operand(right);
      comparison == equal ? jump(Op::if_equal, Op::if_field_equal, b, 0)
                          : jump(Op::if_unequal, Op::if_field_unequal, b, 0);
    } else {
      const int b = operand(right);
      const Op op = comparison == less || comparison == greater ? Op::if_less : Op::if_at_most;
      jumps.push_back(comparison == less || comparison == at_most ? emit(op, a, b) : emit(op, b, a));
    }
  }

  Compilation& compilation_;
  Function& out_;
  Span span_;
  std::deque<Activation> activations_;
  int top_ = 0;
  int unread_ = nowhere_register;  ///< tells the next `into` that nothing reads its destination
};

}  // namespace

void emit_functions(Compilation& compilation) {
  const Drafts& drafts = compilation.drafts();
  std::set<FunctionId> unwanted;
  for (const Scenario& scenario : compilation.program.scenarios) {
    if (!compilation.options().emits_scenarios) unwanted.insert(scenario.function);
  }
  for (FunctionId function = drafts.first();
       function < drafts.end() && !compilation.diagnostics().has_errors(); ++function) {
    if (!unwanted.contains(function)) Emitter(compilation, function).emit_whole();
  }
}

}  // namespace muster
