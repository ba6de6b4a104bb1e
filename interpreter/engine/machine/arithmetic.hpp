// Integer arithmetic in which overflow is an error. The lowest word counts as overflow, being `none`.
#pragma once

#include "engine/error.hpp"
#include "program/bytecode.hpp"

namespace muster {

[[noreturn, gnu::cold, gnu::noinline]] inline void overflow() {
  throw RuleError("overflow: this number is too large");
}

[[noreturn, gnu::cold, gnu::noinline]] inline void division_by_zero() { throw RuleError("division by zero"); }

inline Word checked_sum(Word a, Word b) {
  Word result = 0;
  if (__builtin_add_overflow(a, b, &result) || result == none) overflow();
  return result;
}

inline Word checked_product(Word a, Word b) {
  Word result = 0;
  if (__builtin_mul_overflow(a, b, &result) || result == none) overflow();
  return result;
}

/// Down is towards minus infinity, and a half goes up.
inline Word checked_quotient(Word a, Word b, Rounding rounding) {
  if (b == 0) division_by_zero();
  Word quotient = a / b;
  Word remainder = a % b;
  if (remainder != 0 && (remainder < 0) != (b < 0)) {
    --quotient;
    remainder += b;
  }
  switch (rounding) {
    case Rounding::down: return quotient;
    case Rounding::up: return remainder != 0 ? quotient + 1 : quotient;
    case Rounding::nearest:
      return (b > 0 ? remainder >= b - remainder : remainder <= b - remainder) ? quotient + 1 : quotient;
    case Rounding::remainder: return remainder;
  }
  return quotient;
}

}  // namespace muster
