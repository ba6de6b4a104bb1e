// Which types there are, and which fit which.
#pragma once

#include <span>
#include <string>

#include "compile/core/body.hpp"

namespace muster {

const Type* resolve_type(Compilation& compilation, const Node& node);
/// The kind that a name stands for, or absent.
KindId resolve_kind(Compilation& compilation, const Node& name);
/// Reports digits that do not fit in a word.
Word number_of(Compilation& compilation, const Node& number);

/// Whether a value of one type can be used as the other, ranges aside.
bool fits(const Compilation& compilation, const Type* from, const Type* to);
/// The narrowest type that both fit, or null.
const Type* common_type(Compilation& compilation, const Type* a, const Type* b);
/// The type of a variable or field that starts with such a value.
const Type* storable(Compilation& compilation, const Type* type, Span span);
/// Whether values are equal exactly when their words are, and so can be sorted and be keys.
bool is_scalar(const Type* type);
/// Whether a field of this type may be left out, to start as none or empty.
bool starts_empty(const Type* type);

/// A decimal stays one, and anything else must be a whole number.
Expr as_number(Body& body, Expr value, Span span);
/// A whole number as a decimal. Anything else stays as it is.
Expr as_decimal(Body& body, Expr value);
/// Makes decimals of them all, if one is, or if that is expected.
void unify_numbers(Body& body, std::span<Expr> values, const Type* expected = nullptr);
/// The value as that type, with its range checked; or an error.
Expr convert(Body& body, Expr value, const Type* type, Span span);
/// Reports a value that may be none.
Expr require_non_optional(Body& body, Expr value, Span span);
/// The value, which fails at run time if it is none.
Expr unwrap(Body& body, Expr value, Expr complaint);
/// "a number", "a Town", "a list of Town"
std::string a_value_of(const Program& program, const Type* type);

/// Where a value is to be stored: a field or state, and perhaps the thing that has it.
struct Destination {
  std::string name;
  Expr thing = nullptr;
};

/// If a converted value is checked against a range as it runs, the error will name its destination.
Expr bound_for(Body& body, Expr value, const Destination& destination);

}  // namespace muster
