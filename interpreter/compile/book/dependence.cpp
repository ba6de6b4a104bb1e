#include "compile/book/dependence.hpp"

#include <algorithm>

namespace muster {
namespace {

bool is_fixed_field(const Program& program, Expr read) {
  // A read of a link's end or a thing's header names no field.
  if (read->target >= std::ssize(program.fields)) return false;
  const Field& field = program.fields[FieldId(read->target)];
  if (field.offset != read->k || !program.is_a((*read)[0]->type->kind(), field.kind)) return false;
  return !field.assigned && field.role != Field::Role::resource && field.role != Field::Role::effects;
}

bool is_fixed_global(const Global& global) {
  return global.role == Global::Role::setting || global.role == Global::Role::players ||
         (global.role == Global::Role::state && !global.assigned);
}

/// Of the node itself, and not its parts.
bool reads_play(const Program& program, Expr expr) {
  if (expr->is(Shape::native)) {
    return !is_arithmetic(static_cast<Native>(expr->m)) && !expr->is(Native::is_kind) &&
           !expr->is(Native::cover) && !expr->is(Native::in_scenario) && !expr->is(Native::current_phase);
  }
  if (expr->is(Op::get_field)) return !is_fixed_field(program, expr);
  if (expr->is(Op::get_global)) return !is_fixed_global(program.globals[GlobalId(expr->k)]);
  return expr->is(Op::get_secret) || expr->is(Op::things) || expr->is(Op::roll);
}

/// How an expression grows with one name.
enum class Growth : std::uint8_t { not_at_all, in_proportion, otherwise };
using Growths = std::map<std::string, Growth>;

Growth growth_of(const Node& node, const Growths& names) {
  using enum Growth;
  if (node.is(Syntax::name)) return names.contains(node.text) ? names.at(node.text) : not_at_all;
  if (const std::optional amount = ast::as<ast::Amount>(node)) return growth_of(amount->quantity(), names);
  if (const std::optional binary = ast::as<ast::Binary>(node)) {
    const Growth left = growth_of(binary->left(), names);
    const Growth right = growth_of(binary->right(), names);
    if (binary->op() == "*" && std::min(left, right) == not_at_all) return std::max(left, right);
    const bool is_sum = binary->op() == "+" || binary->op() == "-";
    return left == right && (is_sum || left == not_at_all) ? left : otherwise;
  }
  const auto is_level = [&](const Node& child) { return growth_of(child, names) == not_at_all; };
  return std::all_of(node.children.begin(), node.children.end(), is_level) ? not_at_all : otherwise;
}

}  // namespace

Dependence dependence_of(Compilation& compilation, FunctionId function) {
  const Program& program = compilation.program;
  Dependence found;
  std::set<FunctionId> seen{function};
  std::vector<FunctionId> waiting{function};
  while (!waiting.empty() && !found.on_play) {
    const Expr body = compilation.drafts()[waiting.back()].body;
    waiting.pop_back();
    if (body == nullptr) return {.on_play = true};
    compilation.spend(body->size, program.functions[function].span);
    walk(body, [&](Expr expr) {
      if (expr->is(Shape::call) && seen.insert(expr->callee()).second) waiting.push_back(expr->callee());
      if (expr->is(Op::get_global) && program.globals[GlobalId(expr->k)].role == Global::Role::counter) {
        found.counters.insert(GlobalId(expr->k));
      } else if (reads_play(program, expr)) {
        found.on_play = true;
      }
    });
  }
  return found;
}

bool is_multiple_of(const Node& expression, const std::string& parameter, ast::Form form) {
  Growths names{{parameter, Growth::in_proportion}};
  for (const ast::Let let : form.lets()) names[let.name()] = growth_of(let.value(), names);
  return growth_of(expression, names) == Growth::in_proportion;
}

}  // namespace muster
