// The commonest runs of instructions, counted over simulations of the bundled campaigns. The interpreter has
// a handler for each whole run, which saves it the jumps between them. The instructions themselves stay as
// they are, so they count the same steps and fail at the same places, and nothing else need know of idioms.
#pragma once

#include <span>

#include "program/bytecode.hpp"

// clang-format off
#define MUSTER_TRIPLES(X)                                                                                    \
  X(move, move, move) X(move, move, native) X(move, move, call) X(move, constant, move)                      \
  X(constant, constant, constant) X(constant, admit, next_place) X(get_item, get_item, get_item)             \
  X(get_field, add_k, set_field) X(if_listening, gain, jump) X(if_listening, pay, jump)

#define MUSTER_PAIRS(X)                                                                                      \
  X(move, move) X(move, constant) X(move, native) X(move, call) X(move, jump)                                \
  X(constant, constant) X(constant, move) X(constant, native) X(constant, jump)                              \
  X(constant, set_field) X(constant, add) X(constant, if_unequal) X(constant, if_field_unequal)              \
  X(get_field, get_field) X(get_field, add) X(get_field, add_k) X(get_field, multiply_k)                     \
  X(get_field, shift_k) X(get_field, iterate) X(get_field, contains) X(get_field, if_equal_k)                \
  X(get_field, if_unequal_k) X(if_field_equal, get_field) X(if_field_unequal, get_field)                     \
  X(get_secret, if_field_unequal) X(get_secret, if_unequal) X(get_secret, if_less)                           \
  X(get_secret, if_equal_k) X(get_global, if_unequal_k) X(get_item, get_item) X(things, iterate)             \
  X(native, if_equal_k) X(native, if_unequal_k) X(native, if_none) X(native, if_some)                        \
  X(native, iterate) X(native, get_item) X(native, add_k) X(contains, if_equal_k)                            \
  X(contains, if_unequal_k) X(push, next) X(add, next) X(add, if_at_most) X(roll_k, roll_k)
// clang-format on

namespace muster {

/// Sets each Instruction::handler. Handlers are numbered as the instructions, then the triples, then the
/// pairs.
void choose_handlers(std::span<Instruction> code);

}  // namespace muster
