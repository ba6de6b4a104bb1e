#include "program/disassembler.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <vector>

#include "program/dice.hpp"

namespace muster {
namespace {

#define MUSTER_NAME(name) #name,
constexpr std::array native_names{MUSTER_NATIVES(MUSTER_NAME)};
#undef MUSTER_NAME

constexpr std::array rounding_names{"down", "up", "nearest", "remainder"};

/// The registers that an instruction reads, as "r0, r3".
std::string registers_read(const Instruction& instruction) {
  std::vector<std::string> names;
  const auto add = [&](int index) { names.push_back(fmt::format("r{}", index)); };
  for (const char operand : info_of(instruction.op).reads) {
    if (operand == 'a') add(instruction.a);
    if (operand == 'b') add(instruction.b);
    if (operand == 'c') add(instruction.c);
    for (int i = 0; operand == '*' && i < instruction.c; ++i) add(instruction.b + i);
  }
  return fmt::format("{}", fmt::join(names, ", "));
}

/// What follows an instruction's name: its registers, and what its constant means.
std::string operands_of(const Program& program, const Instruction& instruction) {
  std::string read = registers_read(instruction);
  const int k = instruction.k;
  const char* reported = instruction.target != 0 ? " reported" : "";
  switch (instruction.op) {
    case Op::constant: return instruction.word() == none ? "none" : std::to_string(instruction.word());
    case Op::add_k:
    case Op::multiply_k:
    case Op::shift_k:
    case Op::if_equal_k:
    case Op::if_unequal_k:
    case Op::if_less_k:
    case Op::if_at_least_k: return fmt::format("{}, {}", read, k);
    case Op::divide: return fmt::format("{} {}", read, rounding_names.at(k));
    case Op::if_field_equal:
    case Op::if_field_unequal:
      return fmt::format("r{}[{}], r{}", instruction.a, instruction.c, instruction.b);
    case Op::if_field_equal_k:
    case Op::if_field_unequal_k:
    case Op::if_field_less_k:
    case Op::if_field_at_least_k: return fmt::format("{}[{}], {}", read, instruction.c, k);
    case Op::if_field_none:
    case Op::if_field_some: return fmt::format("{}[{}]", read, instruction.c);
    case Op::gain:
    case Op::pay: return fmt::format("{} {}", read, program.fields[FieldId(instruction.target)].name);
    case Op::push_matches:
      return fmt::format("r{}[{}], r{}{}", instruction.b, instruction.c, instruction.a,
                         k != 0 ? " existing" : "");
    case Op::admit_matches: return fmt::format("[{}], {}", instruction.c, read);
    case Op::roll_k: return dice_text(unpack_plain(instruction.word()));
    case Op::get_field:
    case Op::get_item: return fmt::format("{}[{}]", read, k);
    case Op::get_secret: return fmt::format("{}.{}", read, program.fields[FieldId(instruction.target)].name);
    case Op::set_field: return fmt::format("r{}[{}], r{}{}", instruction.a, k, instruction.b, reported);
    case Op::get_global: return program.globals[GlobalId(k)].name;
    case Op::set_global: return fmt::format("{}, {}{}", program.globals[GlobalId(k)].name, read, reported);
    case Op::things: return program.kinds[KindId(k)].name;
    case Op::next_match: return k != 0 ? read + " existing" : read;
    case Op::fork: return k != 0 ? read + " together" : read;
    case Op::call: return fmt::format("{}({})", program.functions[FunctionId(k)].name, read);
    case Op::native:
      return fmt::format("{}({}){}", native_names.at(instruction.target), read,
                         k != 0 ? fmt::format(" k={}", k) : "");
    default: return read;
  }
}

}  // namespace

std::string disassemble(const Program& program, const Function& function) {
  std::string listing;
  for (int pc = 0; pc < std::ssize(function.code); ++pc) {
    const Instruction& instruction = function.code[pc];
    const OpInfo& info = info_of(instruction.op);
    listing += fmt::format("{:>2}  ", pc);
    if (info.writes) listing += fmt::format("r{} = ", instruction.a);
    listing += info.name;
    if (const std::string operands = operands_of(program, instruction); !operands.empty())
      listing += ' ' + operands;
    if (info.has_target()) listing += fmt::format(" -> {}", pc + instruction.target);
    listing += '\n';
  }
  return listing;
}

}  // namespace muster
