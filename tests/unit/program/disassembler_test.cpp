#include "program/disassembler.hpp"

#include "tests/support/catch.hpp"

namespace muster {

TEST_CASE("A listing shows registers, wide constants, names and the targets of jumps") {
  Program program;
  program.functions.push_back({.name = "worth"});
  const Function function{
      .code = {{.op = Op::constant, .a = 1, .k = 5, .target = 1},
               {.op = Op::constant, .a = 2, .target = std::numeric_limits<std::int32_t>::min()},
               {.op = Op::if_none, .a = 2, .target = 3},
               {.op = Op::call, .a = 0, .b = 1, .c = 2},
               {.op = Op::repeat, .k = 1, .target = -2},
               {.op = Op::native, .a = 0, .k = 3, .target = static_cast<int>(Native::draw)},
               {.op = Op::stop}}};
  CHECK('\n' + disassemble(program, function) == R"(
 0  r1 = constant 4294967301
 1  r2 = constant none
 2  if_none r2 -> 5
 3  r0 = call worth(r1, r2)
 4  repeat -> 2
 5  r0 = native draw() k=3
 6  stop
)");
}

}  // namespace muster
