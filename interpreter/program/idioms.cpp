#include "program/idioms.hpp"

#include <array>
#include <bit>

namespace muster {
namespace {

struct Idiom {
  std::array<Op, 3> ops;
  std::size_t size;
};

#define MUSTER_TRIPLE(first, second, third) Idiom{{Op::first, Op::second, Op::third}, 3},
#define MUSTER_PAIR(first, second) Idiom{{Op::first, Op::second}, 2},
constexpr std::array idioms{MUSTER_TRIPLES(MUSTER_TRIPLE) MUSTER_PAIRS(MUSTER_PAIR)};
#undef MUSTER_PAIR
#undef MUSTER_TRIPLE

/// For two instructions, a bit for each idiom that opens with them.
constexpr auto openings = [] {
  static_assert(idioms.size() <= 64);
  std::array<std::array<std::uint64_t, op_table.size()>, op_table.size()> bits{};
  for (std::size_t i = 0; i < idioms.size(); ++i)
    bits[static_cast<std::size_t>(idioms[i].ops[0])][static_cast<std::size_t>(idioms[i].ops[1])] |=
        std::uint64_t{1} << i;
  return bits;
}();

std::size_t handler_for(std::span<const Instruction> rest) {
  const auto first = static_cast<std::size_t>(rest[0].op);
  if (rest.size() == 1) return first;
  for (std::uint64_t bits = openings[first][static_cast<std::size_t>(rest[1].op)]; bits != 0;
       bits &= bits - 1) {
    const auto index = static_cast<std::size_t>(std::countr_zero(bits));
    if (idioms[index].size == 2 || (rest.size() > 2 && rest[2].op == idioms[index].ops[2]))
      return op_table.size() + index;
  }
  return first;
}

}  // namespace

void choose_handlers(std::span<Instruction> code) {
  for (std::size_t pc = 0; pc < code.size(); ++pc)
    code[pc].handler = static_cast<std::uint8_t>(handler_for(code.subspan(pc)));
}

}  // namespace muster
