#include "compile/compiler.hpp"

#include "compile/declare/declare.hpp"
#include "compile/finish/emitter.hpp"
#include "grammar/parser.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

void emit_from(Compilation& compilation, std::size_t first) {
  for (std::size_t function = first;
       function < compilation.drafts.size() && !compilation.diagnostics->has_errors(); ++function) {
    emit_function(compilation, static_cast<int>(function));
  }
}

void compile_all(Compilation& compilation) {
  compilation.program.title = compilation.rules.title;
  compilation.program.summary = compilation.rules.summary;
  compilation.program.sources = &compilation.rules.sources;
  for (const auto pass :
       {declare_type_names, declare_kinds, declare_types, declare_data, declare_routines, declare_effects,
        declare_questions, declare_orders, declare_turn, declare_bots, declare_hooks, complete_types,
        complete_kinds, declare_seating, declare_views, declare_scenarios}) {
    pass(compilation);
  }
  compilation.build_all();
  review(compilation);
  emit_from(compilation, 0);
}

/// A call of a value, as the version of it that explains itself.
Expr lower_explained(Body& body, const Node& node) {
  const int routine = node.is(Syntax::call) || node.is(Syntax::name) ? find_routine(body, node) : absent;
  if (routine == absent || !body.compilation.routines[routine].pure) return lower(body, node);
  Sequence steps(body);
  const std::vector<Expr> arguments =
      lower_arguments(body, steps, node, body.compilation.routines[routine].parameters);
  return steps.finish(body.call(promise_explanation(body.compilation, routine), arguments));
}

Expr lower_snippet(Body& body, const Node& block, Snippet kind) {
  if (kind == Snippet::decree) return lower_block(body, block);
  if (block.children.empty()) return body.error(block.span, "expected an expression");
  body.may_disclose = kind != Snippet::seen_value;
  Sequence steps(body);
  for (std::size_t i = 0; i + 1 < block.children.size(); ++i) lower_statement(body, steps, block[i]);
  const Node& last = block.children.back();
  if (kind == Snippet::chance) return steps.finish(widened(roll_source(body, last, body.number(0))));
  return steps.finish(
      widened(kind == Snippet::explanation ? lower_explained(body, last) : lower(body, last)));
}

}  // namespace

Campaign::Campaign(RuleSet rules, Diagnostics& diagnostics, CompileOptions options)
    : rules_(std::move(rules)),
      compilation_(std::make_unique<Compilation>(rules_, program_, diagnostics, options)) {
  try {
    compile_all(*compilation_);
  } catch (const Abandoned&) {
    // An editor reads even a broken campaign, so leave it an empty program rather than half of one.
    rules_.declarations.clear();
    rules_.data.clear();
    program_ = Program();
    compilation_ = std::make_unique<Compilation>(rules_, program_, diagnostics, options);
    compile_all(*compilation_);
  }
}

Campaign::~Campaign() = default;

const std::vector<Reference>& Campaign::references() const { return compilation_->references; }

std::optional<int> Campaign::add_snippet(const std::string& text, Snippet kind, Diagnostics& diagnostics) {
  Compilation& compilation = *compilation_;
  compilation.diagnostics = &diagnostics;
  compilation.renew_allowance();
  const Node& block = compilation.snippets.emplace_back(
      parse_statements(rules_.sources, rules_.sources.add("(typed)", decode_text(text)), diagnostics));
  const bool acts = kind == Snippet::decree || kind == Snippet::chance;
  const Signature signature{.name = kind == Snippet::decree ? "a decree" : "what was typed",
                            .source = &block,
                            .result = kind == Snippet::decree ? compilation.nothing_type : nullptr,
                            .capabilities = acts ? may_play | may_overrule : 0U};
  const int function = compilation.declare_function(signature, [&block, kind](Body& body) {
    body.forks = kind == Snippet::decree ? 0 : 1;  // an expression has nothing to return from
    return lower_snippet(body, block, kind);
  });
  try {
    compilation.build_all();
    emit_from(compilation, function);
  } catch (const Abandoned&) {
    return std::nullopt;
  }
  return diagnostics.has_errors() ? std::nullopt : std::optional(function);
}

}  // namespace muster
