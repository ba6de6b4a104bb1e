// Small rules, and the bytecode that they should become.
#include <fmt/core.h>

#include "program/dice.hpp"
#include "program/disassembler.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/compiling.hpp"

namespace muster {
namespace {

/// A row opens with four words of header, so a Town's owner, wealth and walls are at 4, 5 and 6.
constexpr const char* towns = R"(
  side Clan {}
  kind Town { owner: Clan?; wealth = 1; walls = 0 seen by umpire }
  kind Spy seen by self.owner { owner: Clan; skill = 1 }
)";

/// The listing of the first function of that name. It opens with a line break, as the expected ones do.
std::string code_of(const std::string& rules, const std::string& name = "f") {
  const auto campaign = compiled(towns + rules, "Clan: [Red]");
  const Program& program = campaign->program();
  return '\n' + disassemble(program, program.functions.at(find_named(program.functions, name)));
}

}  // namespace

TEST_CASE("Registers are allotted like a stack, above the parameters") {
  CHECK(code_of("value f(a: int, b: int) = (a + b) * (a - b) + a * b") == R"(
 0  r4 = add r0, r1
 1  r5 = subtract r0, r1
 2  r3 = multiply r4, r5
 3  r4 = multiply r0, r1
 4  r2 = add r3, r4
 5  leave r2
)");
}

TEST_CASE("A variable is changed in its own register, and a second name for a value costs nothing") {
  CHECK(code_of("value f(a: int): int { let b = a; var c = b * b; c += b; return c }").starts_with(R"(
 0  r2 = multiply r0, r0
 1  r2 = add r2, r0
 2  leave r2
)"));
}

TEST_CASE("Conditions become jumps, with no truth value between") {
  CHECK(code_of("value f(a: int, b: int) = if a > 0 and (b == 1 or b < a) then 10 else 20") == R"(
 0  if_less_k r0, 1 -> 5
 1  if_equal_k r1, 1 -> 3
 2  if_at_most r0, r1 -> 5
 3  r2 = constant 10
 4  jump -> 6
 5  r2 = constant 20
 6  leave r2
)");
  CHECK(code_of("value f(a: int) = if not a == 3 then 1 else 2") ==
        code_of("value f(a: int) = if a != 3 then 1 else 2"));
}

TEST_CASE("A test for none, or against a list that is written out, makes no list") {
  CHECK(code_of("value f(a: int?) = a otherwise 7") == R"(
 0  if_none r0 -> 3
 1  r1 = move r0
 2  jump -> 4
 3  r1 = constant 7
 4  leave r1
)");
  CHECK(code_of("value f(a: int) = a in [2, 5]") == code_of("value f(a: int) = a == 2 or a == 5"));
}

TEST_CASE("Constants are folded") {
  CHECK(code_of("value f = 2 * 3 + 4") == R"(
 0  r0 = constant 10
 1  leave r0
)");
  CHECK(code_of("value f(a: int) = (a + 0) * 1") == R"(
 0  leave r0
)");
  CHECK(code_of("value f = (2d6 + 1) * 5") ==
        fmt::format("\n 0  r0 = constant {}\n 1  leave r0\n",
                    pack({.count = 2, .sides = 6, .factor = 5, .bonus = 5})));
}

TEST_CASE("A sum that would overflow is left to fail when it runs") {
  CHECK_THAT(code_of("value f = 900000000000000000 * 100"), ContainsSubstring("multiply_k r1, 100"));
}

TEST_CASE("A small constant goes in the instruction, and only halving downwards is a shift") {
  CHECK(code_of("value f(a: int) = 3 * a - 1") == R"(
 0  r2 = multiply_k r0, 3
 1  r1 = add_k r2, -1
 2  leave r1
)");
  CHECK(code_of("value f(a: int) = a / 8 rounded down") == R"(
 0  r1 = shift_k r0, 3
 1  leave r1
)");
  CHECK(code_of("value f(a: int) = a / 8 rounded up") == R"(
 0  r2 = constant 8
 1  r1 = divide r0, r2 up
 2  leave r1
)");
}

TEST_CASE("A value that nothing modifies costs nothing extra") {
  const std::string written_out = code_of("value f(t: Town) = 2 * t.wealth + 1");
  CHECK(written_out == R"(
 0  r3 = get_field r0[5]
 1  r2 = multiply_k r3, 2
 2  r1 = add_k r2, 1
 3  leave r1
)");
  CHECK(code_of("value yield(t: Town) = t.wealth\n"
                "value tax(t: Town) = 2 * yield(t)\n"
                "value f(t: Town) = tax(t) + 1") == written_out);
}

TEST_CASE("A condition that is a value is inlined as jumps") {
  CHECK(code_of("value rich(t: Town) = t.wealth > 3\nvalue f(t: Town) = if rich(t) then 1 else 2") ==
        code_of("value f(t: Town) = if t.wealth > 3 then 1 else 2"));
}

TEST_CASE("A value is not inlined into itself, nor a procedure anywhere") {
  CHECK(code_of("value f(n: int): int = if n == 0 then 1 else n * f(n - 1)") == R"(
 0  if_unequal_k r0, 0 -> 3
 1  r1 = constant 1
 2  jump -> 7
 3  r3 = add_k r0, -1
 4  r4 = move r3
 5  r2 = call f(r4)
 6  r1 = multiply r0, r2
 7  leave r1
)");
  CHECK_THAT(code_of("procedure rest() {}\nprocedure f() { rest() }"), ContainsSubstring("call rest()"));
}

TEST_CASE("A query is a loop that makes no list, and a test of one field is fused with its step") {
  CHECK(code_of("value f(c: Clan) = count(t in Town where t.owner == c)") == R"(
 0  r1 = constant 0
 1  r5 = things Town
 2  r2 = iterate r5 -> 5
 3  if_field_unequal r4[4], r0 -> 5
 4  r1 = add_k r1, 1
 5  r4 = next_match r2, r3 -> 3
 6  leave r1
)");
  CHECK(code_of("value f = sum(t.wealth for t in Town)") == R"(
 0  r0 = constant 0
 1  r4 = things Town
 2  r1 = iterate r4 -> 5
 3  r5 = get_field r3[5]
 4  r0 = add r0, r5
 5  r3 = next r1, r2 -> 3
 6  leave r0
)");
}

TEST_CASE("A list or a search that tests one field is one instruction") {
  CHECK(code_of("value f(c: Clan) = [t in Town where t.owner == c]") == R"(
 0  r2 = mark
 1  r6 = things Town
 2  push_matches r6[4], r0
 3  r1 = native end_list(r2)
 4  leave r1
)");
  const std::string roads = "relation roads: Town <-> Town\nvalue f(t: Town, c: Clan) = ";
  CHECK_THAT(code_of(roads + "reachable(q from t along roads where q.owner == c)"),
             ContainsSubstring("admit_matches [4], r1"));
  CHECK_THAT(code_of(roads + "reachable(q from t along roads)"), ContainsSubstring("admit_all"));
  CHECK_THAT(code_of(roads + "reachable(q from t along roads where q.wealth > 1)"),
             ContainsSubstring("next_place"));
}

TEST_CASE("Constant dice, and a payment that nobody hears of, are one instruction each") {
  CHECK_THAT(code_of("procedure f(): int { return roll 2d6 }"), ContainsSubstring("roll_k 2d6"));
  CHECK_THAT(
      code_of("resource gold\nkind Bank { gold = 0 }\nprocedure f(b: Bank, n: int) { b gains n gold }"),
      ContainsSubstring(" 0  if_listening -> 3\n 1  gain r0, r1 gold\n"));
}

TEST_CASE("A value that is a constant is written as that constant") {
  CHECK(code_of("value toll = 3\nvalue f(a: int) = if a > toll then a * toll else 0") ==
        code_of("value f(a: int) = if a > 3 then a * 3 else 0"));
}

TEST_CASE("A `for` statement skips what its body removes") {
  CHECK(code_of("procedure f() { for t in Town { remove t } }") == R"(
 0  r4 = things Town
 1  r1 = iterate r4 -> 3
 2  r5 = native destroy(r3)
 3  r3 = next_thing r1, r2 -> 2
 4  leave r0
)");
}

TEST_CASE("Modifiers are woven into their value, with sums before bounds whatever their order") {
  CHECK(code_of("value f(t: Town) = t.wealth\n"
                "modify f(t) at most 9\n"
                "modify f(t) plus 2 when t.owner == none") == R"(
 0  r1 = get_field r0[5]
 1  if_field_some r0[4] -> 3
 2  r1 = add_k r1, 2
 3  if_less_k r1, 10 -> 5
 4  r1 = constant 9
 5  leave r1
)");
}

TEST_CASE("An event tests each trigger's condition, and calls its handler") {
  const std::string rules = "event Raid(t: Town)\non Raid(t) when t.wealth > 0 { t.wealth = 0 }";
  CHECK(code_of(rules, "Raid") == R"(
 0  if_field_less_k r0[5], 1 -> 3
 1  r3 = move r0
 2  r2 = call on Raid(r3)
 3  leave r1
)");
  CHECK(code_of(rules, "on Raid") == R"(
 0  r2 = constant 0
 1  set_field r0[5], r2 reported
 2  leave r1
)");
}

TEST_CASE("An event that nothing handles costs nothing") {
  CHECK(code_of("event Raid(t: Town)\nprocedure f(t: Town) { raise Raid(t) }") == R"(
 0  leave r1
)");
}

TEST_CASE("Only a field that a trigger watches is compared when it is assigned") {
  const std::string assigning = "procedure f(t: Town, n: int) { t.wealth = n }\n";
  CHECK(code_of(assigning) == R"(
 0  set_field r0[5], r1 reported
 1  leave r2
)");
  CHECK(code_of(assigning + "on change Town.wealth(t) { t.walls = 0 }") == R"(
 0  r3 = get_field r0[5]
 1  set_field r0[5], r1 reported
 2  if_equal r3, r1 -> 6
 3  r5 = move r0
 4  r6 = move r3
 5  r4 = call on change Town.wealth(r5, r6)
 6  leave r2
)");
}

TEST_CASE("Only what may be hidden is read through the viewer's eyes") {
  CHECK(code_of("value f(t: Town, s: Spy) = t.wealth + t.walls + s.skill") == R"(
 0  r4 = get_field r0[5]
 1  r5 = get_secret r0.walls
 2  r3 = add r4, r5
 3  r4 = get_secret r1.skill
 4  r2 = add r3, r4
 5  leave r2
)");
  // Spy is the third kind.
  CHECK(code_of("state known_to_all = 0\nstate plot = 0 seen by umpire\nvalue f = count(Spy) + known_to_all "
                "+ plot") == R"(
 0  r3 = native hidden_things() k=2
 1  r2 = length r3
 2  r3 = get_global known_to_all
 3  r1 = add r2, r3
 4  r2 = native hidden_global() k=2
 5  r0 = add r1, r2
 6  leave r0
)");
}

TEST_CASE("A message is not put together when nobody listens") {
  // The text is the program's first, and so is ~0. An audience of -1 is everyone.
  CHECK(code_of("procedure f(n: int) { announce \"Gold: {n}\" }") == R"(
 0  if_quiet -> 6
 1  r3 = constant -1
 2  r5 = constant -1
 3  r6 = native format(r0) k=2
 4  r4 = native join_texts(r5, r6)
 5  r2 = native say(r3, r4)
 6  leave r1
)");
}

TEST_CASE("Bodies that run together are forked") {
  CHECK(code_of("procedure f() { for t in Town together { t.wealth = 0 } }") == R"(
 0  r2 = things Town
 1  r1 = fork r2 together -> 6
 2  if_missing r1 -> 5
 3  r3 = constant 0
 4  set_field r1[5], r3 reported
 5  stop
 6  leave r0
)");
}

}  // namespace muster
