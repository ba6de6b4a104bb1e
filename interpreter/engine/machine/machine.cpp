#include "engine/machine/machine.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "engine/machine/arithmetic.hpp"
#include "engine/natives/natives.hpp"
#include "engine/natives/reporting.hpp"
#include "engine/secrecy.hpp"
#include "program/limits.hpp"

namespace muster {
namespace {

#define MUSTER_ADDRESS(name) &natives::name,
constexpr std::array native_table{MUSTER_NATIVES(MUSTER_ADDRESS)};
#undef MUSTER_ADDRESS

[[noreturn, gnu::cold, gnu::noinline]] void too_deep() {
  throw RuleError(fmt::format("calls and triggers go more than {} deep; do they set each other off?",
                              limits::call_depth));
}

void enter(State& state, Fiber& fiber, FunctionId function, std::span<const Word> arguments) {
  const std::size_t needed = std::max(state.program->functions[function].registers, arguments.size());
  if (fiber.registers.size() < needed) fiber.registers.resize(needed);
  std::copy(arguments.begin(), arguments.end(), fiber.registers.begin());
  fiber.frames.assign(1, {.function = function});
}

/// Gives a fiber a child for each item. Each starts with a copy of the running frame.
[[gnu::noinline]] void add_children(State& state, Fiber& fiber, const Instruction& instruction) {
  const Frame frame = fiber.frames.back();
  const Word* registers = &fiber.registers[frame.base];
  const auto items = state.world.arena.items(registers[instruction.b]);
  const std::size_t depth = fiber.depth + fiber.frames.size();
  if (depth >= limits::call_depth) too_deep();
  state.bodies += items.size();
  if (state.bodies > limits::bodies)
    throw RuleError(fmt::format("at most {} bodies can run side by side", limits::bodies));
  const Function& function = state.program->functions[frame.function];
  state.spend(std::ssize(items) * (static_cast<Word>(function.registers) + steps_for(function.code.size())));
  for (const Word item : items) {
    Fiber& child = fiber.children.emplace_back();
    child.frames.push_back({.function = frame.function, .pc = frame.pc + 1});
    child.registers.assign(registers, registers + function.registers);
    child.registers[instruction.a] = item;
    child.in_rounds = static_cast<Forking>(instruction.k) == Forking::in_rounds;
    child.depth = depth;
    child.viewer = fiber.viewer;
    child.automatic = fiber.automatic;
  }
  fiber.forking = static_cast<Forking>(instruction.k);
  fiber.status = Fiber::Status::forked;
  fiber.frames.back().pc += instruction.target;
}

void add_calls(RuleError& error, const Program& program, const Fiber& fiber) {
  for (auto frame = fiber.frames.rbegin(); frame != fiber.frames.rend(); ++frame) {
    const Function& function = program.functions[frame->function];
    error.calls.push_back({function.name, function.spans[frame->pc]});
  }
}

// Out of line, so that the rare allocation does not cost every instruction its CPU registers.
[[gnu::cold, gnu::noinline]] void make_room(Fiber& fiber, std::size_t registers) {
  if (fiber.pushed.size() >= limits::arena_words) out_of_steps();
  if (fiber.registers.size() < registers) fiber.registers.resize(registers);
  fiber.pushed.reserve(2 * fiber.pushed.size() + 1);
  fiber.frames.reserve(2 * fiber.frames.size() + 1);
}

template <class Item>
bool is_full(const std::vector<Item>& items) {
  return items.size() == items.capacity();
}

template <class Item>
void push_with_room(std::vector<Item>& items, Item item) {
  if (is_full(items)) __builtin_unreachable();
  items.push_back(item);
}

std::uint32_t position_of(const State& state, const Fiber& fiber, const Instruction* pc) {
  return static_cast<std::uint32_t>(pc - state.program->functions[fiber.frames.back().function].code.data());
}

/// One handler for each instruction. Each leaves `pc` at the next one to run, and gives false if the
/// fiber has stopped. They are all inlined into `dispatch`, so these members live in CPU registers.
class Machine {
 public:
  Machine(State& state, Fiber& fiber)
      : state_(state),
        fiber_(fiber),
        pc_(code() + fiber.frames.back().pc),
        r_(&fiber.registers[fiber.frames.back().base]) {}

  [[nodiscard]] const Instruction* pc() const { return pc_; }

  bool move() { return give(b()); }
  bool constant() { return give(pc_->word()); }
  bool add() { return give(checked_sum(b(), c())); }
  bool add_k() { return give(checked_sum(b(), k())); }
  bool subtract() { return give(checked_sum(b(), -c())); }
  bool multiply() { return give(checked_product(b(), c())); }
  bool multiply_k() { return give(checked_product(b(), k())); }
  bool divide() { return give(checked_quotient(b(), c(), static_cast<Rounding>(k()))); }
  bool shift_k() { return give(b() >> k()); }

  bool jump() { return jump_if(true); }
  bool repeat() {
    state_.spend(k());
    return jump();
  }
  bool if_equal() { return jump_if(a() == b()); }
  bool if_unequal() { return jump_if(a() != b()); }
  bool if_less() { return jump_if(a() < b()); }
  bool if_at_most() { return jump_if(a() <= b()); }
  bool if_equal_k() { return jump_if(a() == k()); }
  bool if_unequal_k() { return jump_if(a() != k()); }
  bool if_less_k() { return jump_if(a() < k()); }
  bool if_at_least_k() { return jump_if(a() >= k()); }
  bool if_none() { return jump_if(a() == none); }
  bool if_some() { return jump_if(a() != none); }
  bool if_field_equal() { return jump_if(field_of(a()) == b()); }
  bool if_field_unequal() { return jump_if(field_of(a()) != b()); }
  bool if_field_empty() { return jump_if(field_of(a()) == empty); }
  bool if_exists() { return jump_if(exists(a())); }
  bool if_quiet() { return jump_if(!state_.options.listening); }

  bool get_field() { return give(field_of(b())); }
  bool get_secret() {
    return give(
        fiber_.viewer == the_umpire
            ? field_of(b())
            : visible_field(state_, b(), state_.program->fields[FieldId(pc_->target)], fiber_.viewer));
  }
  bool get_global() { return give(state_.world.globals[k()]); }
  bool get_item() { return give(arena()[b() + 1 + k()]); }
  bool length() { return give(arena()[b()]); }
  bool things() { return give(state_.world.list_of(KindId(pc_->k))); }

  bool set_field() {
    if (is_reported()) [[unlikely]] {
      assign_field(state_, fiber_, a(), state_.program->fields[FieldId(pc_->target - 1)], b());
    } else {
      field_of(a()) = b();
    }
    return go_on();
  }

  bool set_global() {
    if (is_reported()) [[unlikely]] {
      assign_global(state_, fiber_, GlobalId(pc_->k), a());
    } else {
      state_.world.globals[k()] = a();
    }
    return go_on();
  }

  bool contains() {
    const auto items = state_.world.arena.items(b());
    state_.spend(static_cast<Word>(items.size() / 8));
    return give(std::find(items.begin(), items.end(), c()) != items.end() ? 1 : 0);
  }

  /// A loop's steps are counted as it begins.
  bool iterate() {
    const Word list = b();
    state_.spend(arena()[list] * k());
    r_[pc_->a] = list + 1;
    r_[pc_->a + 1] = list + 1 + arena()[list];
    return jump();
  }

  bool next() { return b() < c() ? loop_with(arena()[b()++]) : go_on(); }

  bool next_thing() {
    while (b() < c()) {
      if (const Word item = arena()[b()++]; exists(item)) return loop_with(item);
    }
    return go_on();
  }

  /// Runs the body's opening test itself. It stops at a removed thing, for that test to skip or report.
  bool next_match() {
    const Instruction& test = pc_[pc_->target];
    const Word wanted = r_[test.b];
    const Word* items = arena();
    for (Word cursor = b(), end = c(); cursor < end;) {
      const Word item = items[cursor++];
      const Word* row = rows() + row_of(item);
      if (*row == item ? row[test.k] != wanted : k() != 0) continue;
      b() = cursor;
      loop_with(item);
      return *row != item || go_on();
    }
    return go_on();
  }

  bool mark() { return give(static_cast<Word>(fiber_.pushed.size())); }

  bool push() {
    if (is_full(fiber_.pushed)) make_room(fiber_, 0);
    push_with_room(fiber_.pushed, a());
    return go_on();
  }

  bool roll() {
    const Options& options = state_.options;
    if (options.listening || options.keyed || options.asking != Asking::never || fiber_.resuming ||
        !is_packed_plain(b())) [[unlikely]] {
      return finish_native(natives::roll({state_, fiber_, {}, 0}, b(), static_cast<Manner>(c())));
    }
    const Dice dice = unpack_plain(b());
    Word total = dice.count;
    state_.spend(dice.count);
    for (Word die = 0; die < dice.count; ++die) total += state_.generator.below(dice.sides);
    return give(total * dice.factor + dice.bonus);
  }

  bool native() {
    state_.spend(1);
    return finish_native(native_table[pc_->target]({state_, fiber_, {&b(), pc_->c}, pc_->k}));
  }

  bool call() {
    if (fiber_.depth + fiber_.frames.size() >= limits::call_depth) too_deep();
    const Function& callee = state_.program->functions[FunctionId(k())];
    state_.spend(steps_for(callee.code.size()));
    save_position();
    const std::uint32_t base = fiber_.frames.back().base + pc_->b;
    if (fiber_.registers.size() < base + callee.registers || is_full(fiber_.frames))
      make_room(fiber_, base + callee.registers);
    push_with_room(fiber_.frames, {.function = FunctionId(pc_->k), .base = base});
    r_ = fiber_.registers.data() + base;
    pc_ = callee.code.data();
    return true;
  }

  bool leave() {
    const Word result = a();
    fiber_.frames.pop_back();
    if (fiber_.frames.empty()) {
      fiber_.result = result;
      return stop();
    }
    r_ = fiber_.registers.data() + fiber_.frames.back().base;
    pc_ = code() + fiber_.frames.back().pc;
    return give(result);
  }

  bool fork() {
    save_position();
    add_children(state_, fiber_, *pc_);
    return false;
  }

  bool stop() {
    fiber_.status = Fiber::Status::finished;
    return false;
  }

 private:
  [[nodiscard]] const Instruction* code() const {
    return state_.program->functions[fiber_.frames.back().function].code.data();
  }
  [[nodiscard]] Word* rows() const { return state_.world.rows.data(); }
  [[nodiscard]] const Word* arena() const { return state_.world.arena.data(); }
  [[nodiscard]] bool exists(Word thing) const { return rows()[row_of(thing)] == thing; }
  [[nodiscard]] bool is_reported() const { return state_.options.listening && pc_->target != 0; }
  Word& a() { return r_[pc_->a]; }
  Word& b() { return r_[pc_->b]; }
  Word& c() { return r_[pc_->c]; }
  [[nodiscard]] Word k() const { return pc_->k; }

  void save_position() { fiber_.frames.back().pc = position_of(state_, fiber_, pc_); }
  bool go_on() { return jump_if(false); }
  bool jump_if(bool condition) {
    if (condition) {
      pc_ += pc_->target;
      keep_branch();
    } else {
      ++pc_;
    }
    return true;
  }
  /// A conditional move here would make every instruction wait for the one before.
  static void keep_branch() { asm volatile(""); }

  bool give(Word value) {
    a() = value;
    return go_on();
  }
  bool loop_with(Word item) {
    a() = item;
    return jump();
  }
  Word& field_of(Word thing) {
    if (!exists(thing)) World::missing(thing);
    return rows()[row_of(thing) + k()];
  }

  bool finish_native(Word result) {
    if (fiber_.status != Fiber::Status::running) {
      save_position();
      return false;
    }

    return give(result);
  }

  State& state_;
  Fiber& fiber_;
  const Instruction* pc_;
  Word* r_;
};

/// Each handler ends in a jump of its own to the next, which the CPU predicts far better than one switch.
/// `running` is left at the instruction that throws.
[[gnu::flatten]] void dispatch(State& state, Fiber& fiber, const Instruction*& running) {
  Machine machine(state, fiber);
#define MUSTER_LABEL(name, ...) &&at_##name,
#define MUSTER_HANDLER(name, ...)     \
  at_##name : running = machine.pc(); \
  if (!machine.name()) return;        \
  goto* handlers[static_cast<std::size_t>(machine.pc()->op)];
  static const std::array handlers{MUSTER_INSTRUCTIONS(MUSTER_LABEL)};
  goto* handlers[static_cast<std::size_t>(machine.pc()->op)];
  MUSTER_INSTRUCTIONS(MUSTER_HANDLER)
#undef MUSTER_HANDLER
#undef MUSTER_LABEL
}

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

/// What is evaluated from outside a running phase has steps of its own, and leaves the phase's alone.
class OwnAllowance {
 public:
  explicit OwnAllowance(State& state) : state_(state), left_(state.steps_left) {
    if (state.nesting == 0) state.steps_left = limits::steps;
  }
  ~OwnAllowance() {
    if (state_.nesting == 0) state_.steps_left = left_;
  }
  OwnAllowance(const OwnAllowance&) = delete;
  OwnAllowance& operator=(const OwnAllowance&) = delete;

 private:
  State& state_;
  std::int64_t left_;
};

/// Points a state at an overlay's Program for as long as it lives.
class UnderOverlay {
 public:
  UnderOverlay(State& state, const Overlay& overlay)
      : state_(state), before_(std::exchange(state.program, &overlay.program)) {}
  ~UnderOverlay() { state_.program = before_; }
  UnderOverlay(const UnderOverlay&) = delete;
  UnderOverlay& operator=(const UnderOverlay&) = delete;

 private:
  State& state_;
  const Program* before_;
};

}  // namespace

void execute(State& state, Fiber& fiber) {
  const Nesting nesting(state);
  const Instruction* running = nullptr;
  const auto locate = [&](RuleError& error) {
    fiber.frames.back().pc = position_of(state, fiber, running);
    add_calls(error, *state.program, fiber);
    const bool is_played = state.options.listening && state.options.script == nullptr;
    if (is_played && state.clock.turn > 0) error.moment = state.moment();
  };
  try {
    dispatch(state, fiber, running);
  } catch (RuleError& error) {
    locate(error);
    throw;
  } catch (const std::bad_alloc&) {
    RuleError error("the memory ran out here; is a loop running away?");
    locate(error);
    throw std::move(error);
  }
}

void locate_pause(RuleError& error, const Program& program, const Fiber& fiber) {
  const auto waiting = std::find_if(fiber.children.begin(), fiber.children.end(),
                                    [](const Fiber& body) { return body.status != Fiber::Status::finished; });
  if (waiting != fiber.children.end()) locate_pause(error, program, *waiting);
  add_calls(error, program, fiber);
}

Fiber make_fiber(State& state, FunctionId function, std::span<const Word> arguments) {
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

SharedAllowance::SharedAllowance(State& state, std::int64_t& steps) : state_(state), steps_(steps) {
  std::swap(state.steps_left, steps);
  ++state.nesting;
}

SharedAllowance::~SharedAllowance() {
  --state_.nesting;
  std::swap(state_.steps_left, steps_);
}

Word evaluate(State& state, FunctionId function, std::span<const Word> arguments) {
  return evaluate_as(state, function, arguments, the_umpire);
}

Word evaluate_as(State& state, FunctionId function, std::span<const Word> arguments, Viewer viewer) {
  const OwnAllowance allowance(state);
  state.spend(steps_for(state.program->functions[function].code.size()));
  Fiber fiber = make_fiber(state, function, arguments);
  fiber.viewer = viewer;
  execute(state, fiber);
  return state.spare_fibers.emplace_back(std::move(fiber)).result;
}

Word evaluate_as(State& state, const Overlay& overlay, Viewer viewer) {
  const UnderOverlay under(state, overlay);
  return evaluate_as(state, overlay.function, {}, viewer);
}

}  // namespace muster
