#include "engine/machine.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "engine/arithmetic.hpp"
#include "engine/natives.hpp"
#include "engine/reporting.hpp"
#include "engine/secrecy.hpp"
#include "program/limits.hpp"

namespace muster {
namespace {

#define MUSTER_ADDRESS(name) &natives::name,
constexpr std::array native_table{MUSTER_NATIVES(MUSTER_ADDRESS)};
#undef MUSTER_ADDRESS

[[noreturn, gnu::cold]] void out_of_steps() {
  throw RuleError(fmt::format("this took more than {} steps; is it an endless loop?", limits::steps));
}

[[noreturn, gnu::cold]] void too_deep() {
  throw RuleError(fmt::format("calls and triggers go more than {} deep; do they set each other off?",
                              limits::call_depth));
}

void enter(State& state, Fiber& fiber, int function, std::span<const Word> arguments) {
  const std::size_t needed = std::max(state.program->functions[function].registers, arguments.size());
  if (fiber.registers.size() < needed) fiber.registers.resize(needed);
  std::copy(arguments.begin(), arguments.end(), fiber.registers.begin());
  fiber.frames.assign(1, {.function = function});
}

/// Gives a fiber a child for each item. Each starts with a copy of the running frame.
void fork(State& state, Fiber& fiber, const Instruction& instruction) {
  const Frame frame = fiber.frames.back();
  const Word* registers = &fiber.registers[frame.base];
  const auto items = state.world.arena.items(registers[instruction.b]);
  const std::size_t depth = fiber.depth + fiber.frames.size();
  if (depth >= limits::call_depth) too_deep();
  state.bodies += items.size();
  if (state.bodies > limits::bodies)
    throw RuleError(fmt::format("at most {} bodies can run side by side", limits::bodies));
  for (const Word item : items) {
    Fiber& child = fiber.children.emplace_back();
    child.frames.push_back({.function = frame.function, .pc = frame.pc + 1});
    child.registers.assign(registers, registers + state.program->functions[frame.function].registers);
    child.registers[instruction.a] = item;
    child.in_rounds = instruction.k != 0;
    child.depth = depth;
    child.viewer = fiber.viewer;
    child.automatic = fiber.automatic;
  }
  fiber.children_in_rounds = instruction.k != 0;
  fiber.status = Fiber::Status::forked;
  fiber.frames.back().pc += instruction.target;
}

/// What a viewer reads from a field that may be hidden.
Word read_secret(State& state, const Fiber& fiber, Word thing, int field) {
  const Program& program = *state.program;
  const Field& declared = program.fields[field];
  if (fiber.uses_sightings &&
      !(state.world.exists(thing) && includes(audience_of(state, thing, declared), fiber.viewer))) {
    for (int fact = 0; fact < static_cast<int>(program.facts.size()); ++fact) {
      if (program.facts[fact].field != field) continue;
      const auto found = state.world.sightings.find({fiber.viewer, thing, fact});
      if (found != state.world.sightings.end()) return found->second.value;
    }
  }
  return visible_field(state, thing, declared, fiber.viewer);
}

/// The dispatch loop's registers. Each handler leaves `pc` at the next instruction to run.
class Machine {
 public:
  Machine(State& state, Fiber& fiber)
      : state_(state),
        fiber_(fiber),
        functions_(state.program->functions.data()),
        pc_(code() + fiber.frames.back().pc),
        r_(&fiber.registers[fiber.frames.back().base]),
        rows_(state.world.rows.data()) {}

  [[gnu::always_inline]] void run() {
    try {
      dispatch();
    } catch (RuleError& error) {
      fiber_.frames.back().pc = position();
      add_calls(error, *state_.program, fiber_);
      throw;
    }
  }

 private:
  static void add_calls(RuleError& error, const Program& program, const Fiber& fiber) {
    for (auto frame = fiber.frames.rbegin(); frame != fiber.frames.rend(); ++frame) {
      const Function& function = program.functions[frame->function];
      error.calls.push_back({function.name, function.spans[frame->pc]});
    }
  }

  [[nodiscard]] const Instruction* code() const {
    return functions_[fiber_.frames.back().function].code.data();
  }
  [[nodiscard]] std::uint32_t position() const { return static_cast<std::uint32_t>(pc_ - code()); }
  [[nodiscard]] const Word* arena() const { return state_.world.arena.data(); }
  Word& a() { return r_[pc_->a]; }
  Word& b() { return r_[pc_->b]; }
  Word& c() { return r_[pc_->c]; }
  [[nodiscard]] Word k() const { return pc_->k; }

  void give(Word value) {
    a() = value;
    ++pc_;
  }
  void jump_if(bool condition) { pc_ += condition ? pc_->target : 1; }
  void count_step() {
    if (--state_.steps_left < 0) out_of_steps();
  }
  Word& field_of(Word thing) {
    Word* row = rows_ + row_of(thing);
    if (*row != thing) World::missing(thing);
    return row[k()];
  }

  void set_field() {
    if (pc_->target != 0 && state_.options.listening) {
      assign_field(state_, fiber_, a(), state_.program->fields[pc_->target - 1], b());
    } else {
      field_of(a()) = b();
    }
    ++pc_;
  }

  void set_global() {
    if (pc_->target != 0 && state_.options.listening) {
      assign_global(state_, fiber_, pc_->k, a());
    } else {
      state_.world.globals[k()] = a();
    }
    ++pc_;
  }

  void iterate() {
    const Word list = b();
    r_[pc_->a] = list + 1;
    r_[pc_->a + 1] = list + 1 + arena()[list];
    pc_ += pc_->target;
  }

  void next(bool skips_removed) {
    for (Word& cursor = b(); cursor < c();) {
      const Word item = arena()[cursor++];
      if (skips_removed && rows_[row_of(item)] != item) continue;
      count_step();
      a() = item;
      pc_ += pc_->target;
      return;
    }
    ++pc_;
  }

  [[nodiscard]] bool contains(Word list, Word item) const {
    for (const Word held : state_.world.arena.items(list)) {
      if (held == item) return true;
    }
    return false;
  }

  void push() {
    if (fiber_.pushed.size() >= limits::arena_words) out_of_steps();
    fiber_.pushed.push_back(a());
    ++pc_;
  }

  /// False if the fiber paused.
  bool finish_native(Word result) {
    if (fiber_.status != Fiber::Status::running) {
      fiber_.frames.back().pc = position();
      return false;
    }
    rows_ = state_.world.rows.data();
    give(result);
    return true;
  }

  bool native() { return finish_native(native_table[pc_->target]({state_, fiber_, {&b(), pc_->c}, pc_->k})); }

  bool roll() {
    const Dice dice = unpack(b());
    const Options& options = state_.options;
    if (options.listening || options.keyed || options.asking != Asking::never || fiber_.resuming) {
      return finish_native(natives::roll({state_, fiber_, {}, 0}, dice, static_cast<Manner>(c())));
    }
    Word total = dice.count;
    state_.steps_left -= dice.count;
    for (Word die = 0; die < dice.count; ++die) total += state_.generator.below(dice.sides);
    give(total * dice.factor + dice.bonus);
    return true;
  }

  void call() {
    count_step();
    if (fiber_.depth + fiber_.frames.size() >= limits::call_depth) too_deep();
    const Function& callee = functions_[k()];
    Frame& caller = fiber_.frames.back();
    caller.pc = position();
    const std::uint32_t base = caller.base + pc_->b;
    if (fiber_.registers.size() < base + callee.registers) fiber_.registers.resize(base + callee.registers);
    fiber_.frames.push_back({.function = pc_->k, .base = base});
    r_ = fiber_.registers.data() + base;
    pc_ = callee.code.data();
  }

  /// False if that was the fiber's last frame.
  bool leave() {
    const Word result = a();
    fiber_.frames.pop_back();
    if (fiber_.frames.empty()) {
      fiber_.result = result;
      fiber_.status = Fiber::Status::finished;
      return false;
    }
    r_ = fiber_.registers.data() + fiber_.frames.back().base;
    pc_ = code() + fiber_.frames.back().pc;
    give(result);
    return true;
  }

  [[gnu::always_inline, gnu::flatten]] void dispatch() {
    for (;;) {
      switch (pc_->op) {
        case Op::move: give(b()); break;
        case Op::constant: give(pc_->word()); break;
        case Op::add: give(checked_sum(b(), c())); break;
        case Op::add_k: give(checked_sum(b(), k())); break;
        case Op::subtract: give(checked_sum(b(), -c())); break;
        case Op::multiply: give(checked_product(b(), c())); break;
        case Op::multiply_k: give(checked_product(b(), k())); break;
        case Op::divide: give(checked_quotient(b(), c(), static_cast<Rounding>(k()))); break;
        case Op::shift_k: give(b() >> k()); break;
        case Op::repeat: count_step(); [[fallthrough]];
        case Op::jump: jump_if(true); break;
        case Op::if_equal: jump_if(a() == b()); break;
        case Op::if_unequal: jump_if(a() != b()); break;
        case Op::if_less: jump_if(a() < b()); break;
        case Op::if_at_most: jump_if(a() <= b()); break;
        case Op::if_equal_k: jump_if(a() == k()); break;
        case Op::if_unequal_k: jump_if(a() != k()); break;
        case Op::if_less_k: jump_if(a() < k()); break;
        case Op::if_at_least_k: jump_if(a() >= k()); break;
        case Op::if_none: jump_if(a() == none); break;
        case Op::if_some: jump_if(a() != none); break;
        case Op::if_field_equal: jump_if(field_of(a()) == b()); break;
        case Op::if_field_unequal: jump_if(field_of(a()) != b()); break;
        case Op::if_field_empty: jump_if(field_of(a()) == empty); break;
        case Op::if_quiet: jump_if(!state_.options.listening); break;
        case Op::get_field: give(field_of(b())); break;
        case Op::get_secret:
          give(fiber_.viewer == the_umpire ? field_of(b()) : read_secret(state_, fiber_, b(), pc_->target));
          break;
        case Op::set_field: set_field(); break;
        case Op::get_global: give(state_.world.globals[k()]); break;
        case Op::set_global: set_global(); break;
        case Op::get_item: give(arena()[b() + 1 + k()]); break;
        case Op::length: give(arena()[b()]); break;
        case Op::contains: give(contains(b(), c()) ? 1 : 0); break;
        case Op::things: give(state_.world.list_of(pc_->k)); break;
        case Op::iterate: iterate(); break;
        case Op::next: next(false); break;
        case Op::next_thing: next(true); break;
        case Op::mark: give(static_cast<Word>(fiber_.pushed.size())); break;
        case Op::push: push(); break;
        case Op::call: call(); break;
        case Op::roll:
          if (!roll()) return;
          break;
        case Op::native:
          if (!native()) return;
          break;
        case Op::leave:
          if (!leave()) return;
          break;
        case Op::fork:
          fiber_.frames.back().pc = position();
          fork(state_, fiber_, *pc_);
          return;
        case Op::stop: fiber_.status = Fiber::Status::finished; return;
        default: __builtin_unreachable();
      }
    }
  }

  State& state_;
  Fiber& fiber_;
  const Function* functions_;
  const Instruction* pc_;
  Word* r_;
  Word* rows_;
};

/// Counts one more `execute` on the C++ stack, and closes the searches that an error leaves open.
class Nesting {
 public:
  explicit Nesting(State& state) : state_(state), searches_(state.searches.open) {
    if (state.nesting >= limits::call_depth) too_deep();
    ++state.nesting;
  }
  ~Nesting() {
    --state_.nesting;
    state_.searches.open = searches_;
  }
  Nesting(const Nesting&) = delete;
  Nesting& operator=(const Nesting&) = delete;

 private:
  State& state_;
  std::size_t searches_;
};

}  // namespace

void execute(State& state, Fiber& fiber) {
  const Nesting nesting(state);
  Machine(state, fiber).run();
}

Fiber make_fiber(State& state, int function, std::span<const Word> arguments) {
  Fiber fiber;
  if (!state.spare_fibers.empty()) {
    Fiber& spare = state.spare_fibers.back();
    fiber.frames = std::move(spare.frames);
    fiber.registers = std::move(spare.registers);
    fiber.pushed = std::move(spare.pushed);
    state.spare_fibers.pop_back();
  }
  enter(state, fiber, function, arguments);
  return fiber;
}

Word evaluate(State& state, int function, std::span<const Word> arguments, int viewer, bool uses_sightings) {
  if (state.nesting == 0) state.steps_left = limits::steps;
  Fiber fiber = make_fiber(state, function, arguments);
  fiber.viewer = viewer;
  fiber.uses_sightings = uses_sightings;
  execute(state, fiber);
  return state.spare_fibers.emplace_back(std::move(fiber)).result;
}

}  // namespace muster
