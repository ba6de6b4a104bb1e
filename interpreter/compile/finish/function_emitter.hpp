// Turns the core of one function into bytecode. emitter.cpp has values, emit_control.cpp has branches and
// loops, and emit_calls.cpp has calls and inlining.
#pragma once

#include <algorithm>
#include <deque>
#include <limits>
#include <optional>
#include <unordered_map>
#include <vector>

#include "compile/core/compilation.hpp"

namespace muster {

/// Instructions whose target is still to be filled in.
using Jumps = std::vector<std::size_t>;

/// As a destination: the value is not wanted.
inline constexpr int nowhere_register = -1;

inline bool is_small_constant(Expr expr) {
  return expr->is(Shape::constant) && expr->k > std::numeric_limits<std::int32_t>::min() &&
         expr->k < std::numeric_limits<std::int32_t>::max();
}

class Emitter {
 public:
  Emitter(Compilation& compilation, FunctionId function)
      : compilation_(compilation), out_(compilation.program.functions[function]), span_(out_.span) {
    Activation own{.function = function};
    for (std::size_t i = 0; i < out_.parameters.size(); ++i) own.register_of(static_cast<Word>(i)) = fresh();
    activations_.push_back(std::move(own));
  }

  void emit_whole();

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

  std::size_t emit(Op op, int a = 0, int b = 0, int c = 0, Word k = 0, Word target = 0);
  void aim(std::size_t jump, std::size_t target) {
    out_.code[jump].target = static_cast<std::int32_t>(target) - static_cast<std::int32_t>(jump);
  }
  void land(const Jumps& jumps) {
    for (const std::size_t jump : jumps) aim(jump, out_.code.size());
  }

  Expr bare(Expr expr);
  int operand(Expr expr);
  int into_fresh(Expr expr);
  void into(Expr expr, int destination);
  void emit_sequence(Expr sequence, int destination, bool is_unread);
  Expr all_but_last(Expr sequence, Expr result = nullptr, int destination = nowhere_register);
  static bool does_nothing(Expr expr);
  void emit_branch(Expr condition, Expr then, Expr otherwise, int destination);
  void emit_truth(Expr condition, int destination);
  void emit_forever(Expr loop);
  void emit_each(Expr loop);
  void emit_search(Expr loop);
  void emit_fork(Expr loop);
  void emit_leave(Expr result);
  bool emit_with_constant(Expr expr, int destination);
  bool emit_constant_roll(Expr roll, int destination);
  void emit_instruction(Expr expr, int destination);
  bool can_inline(Expr call);
  Expr enter_inlined(Expr call, int destination);
  std::optional<int> arguments_in_place(Expr native);
  void emit_quiet_payment(Expr payment);
  void emit_call(Expr call, int destination, bool is_unread);
  [[nodiscard]] bool may_multiply_in_size(Expr call) const;
  static bool has_return(Expr body);
  [[nodiscard]] bool is_public_thing(Expr expr) const;
  void test(Expr condition, bool wanted, Jumps& jumps);
  void test_comparison(Expr condition, bool wanted, Jumps& jumps);

  Compilation& compilation_;
  Function& out_;
  Span span_;
  std::deque<Activation> activations_;
  int top_ = 0;
  int unread_ = nowhere_register;  ///< tells the next `into` that nothing reads its destination
};

}  // namespace muster
