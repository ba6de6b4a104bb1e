#include "engine/jit/translation.hpp"

#include <algorithm>

#include "engine/jit/x86/templates.hpp"

namespace muster {
namespace x86 {
namespace {

enum class Reach : std::uint8_t { never, from_the_last, by_a_jump };

/// How each instruction is come to while nobody listens. The rest, which make events, get no machine code.
std::vector<Reach> reach_of(const std::vector<Instruction>& code) {
  std::vector<Reach> reach(code.size());
  std::vector<int> waiting;
  const auto come_to = [&](int pc, Reach how) {
    if (reach[pc] == Reach::never) waiting.push_back(pc);
    reach[pc] = std::max(reach[pc], how);
  };
  if (!code.empty()) come_to(0, Reach::by_a_jump);  // a scenario may have been left out
  while (!waiting.empty()) {
    const int pc = waiting.back();
    waiting.pop_back();
    const OpInfo& info = info_of(code[pc].op);
    if (info.has_target() && code[pc].op != Op::if_listening) come_to(pc + code[pc].target, Reach::by_a_jump);
    if (info.flow != Flow::jumps && info.flow != Flow::ends && code[pc].op != Op::if_quiet)
      come_to(pc + 1, Reach::from_the_last);
  }
  return reach;
}

/// Gives its entries.
std::vector<std::uint32_t> write_function(Writer& out, const Function& function,
                                          std::span<const Label> functions) {
  const std::vector<Instruction>& code = function.code;
  const std::vector<Reach> reach = reach_of(code);
  std::vector<Label> labels(code.size());
  for (std::size_t pc = 0; pc < code.size(); ++pc) {
    if (reach[pc] == Reach::by_a_jump) labels[pc] = out.newLabel();
  }
  std::vector<std::uint32_t> entries(code.size());
  for (int pc = 0, next = 1; pc < std::ssize(code); pc = next++) {
    while (next < std::ssize(code) && reach[next] == Reach::never) ++next;
    Site site{code[pc], pc};
    site.functions = functions;
    if (info_of(site.op).has_target()) {
      site.taken = labels[pc + site.target];
      site.falls_to_target = pc + site.target == next;
      site.opening = &code[pc + site.target];
    }
    if (reach[pc] == Reach::by_a_jump) out.bind(labels[pc]);
    out.begin(pc, reach[pc] == Reach::by_a_jump);
    if (out.can_be_entered()) entries[pc] = static_cast<std::uint32_t>(out.offset());
    Templates(out, site).write();
  }
  out.end_function();
  return entries;
}

struct Failures : asmjit::ErrorHandler {
  void handleError(asmjit::Error /*error*/, const char* /*message*/,
                   asmjit::BaseEmitter* /*origin*/) override {
    any = true;
  }
  bool any = false;
};

}  // namespace
}  // namespace x86

std::optional<Translation> translate(const Program& program) {
  constexpr int function_alignment = 16;
  x86::Failures failures;
  asmjit::CodeHolder holder;
  if (holder.init(asmjit::Environment::host()) != asmjit::kErrorOk) return std::nullopt;
  holder.setErrorHandler(&failures);
  x86::Writer out(holder, program);
  Translation translation{.gateway = out.write_gateway()};
  std::vector<asmjit::Label> functions(program.functions.size());
  for (asmjit::Label& label : functions) label = out.newLabel();
  for (const FunctionId function : program.functions.ids()) {
    out.align(asmjit::AlignMode::kCode, function_alignment);
    out.bind(functions[function]);
    translation.entries.push_back(x86::write_function(out, program.functions[function], functions));
  }
  if (failures.any || holder.hasUnresolvedLinks()) return std::nullopt;
  const auto* bytes = reinterpret_cast<const std::byte*>(out.bufferData());
  translation.code.assign(bytes, bytes + out.offset());
  return translation;
}

}  // namespace muster
