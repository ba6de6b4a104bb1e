#include "compile/core/compilation.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "compile/core/body.hpp"
#include "compile/core/typing.hpp"
#include "program/limits.hpp"

namespace muster {

Compilation::Compilation(const RuleSet& rule_set, const Definitions& definitions, Program& output,
                         Diagnostics& sink, CompileOptions options)
    : rules(rule_set),
      program(output),
      definitions_(definitions),
      diagnostics_(sink),
      options_(std::move(options)) {}

Compilation::Compilation(const Compilation& campaign, Program& overlay, Diagnostics& sink)
    : rules(campaign.rules),
      program(overlay),
      definitions_(campaign.definitions_),
      diagnostics_(sink),
      options_(campaign.options_),
      is_overlay_(true),
      drafts_(campaign.drafts_, overlay.functions.next_id()) {}

FunctionId Compilation::declare_function(Signature signature, Build build) {
  Function function{.name = signature.name, .result = signature.result};
  if (signature.source != nullptr) {
    function.rule = signature.source->rule();
    function.span = signature.source->text_span;
    function.called = ast::Declaration{*signature.source}.called();
  }
  for (const Named& parameter : signature.parameters) function.parameters.push_back(parameter.type);
  function.shown = signature.shown == absent ? signature.parameters.size() : signature.shown;
  std::size_t bytes = 2 * sizeof(Function) + sizeof(FunctionDraft) + 2 * function.name.size() +
                      function.rule.size() + function.called.size();
  for (const Named& parameter : signature.parameters) bytes += sizeof(Named) + parameter.name.size();
  spend(bytes, function.span);
  program.functions.push_back(std::move(function));
  return drafts_.add({.signature = std::move(signature), .build = std::move(build)});
}

void Compilation::build(FunctionId function) {
  FunctionDraft* draft = drafts_.start(function);
  if (draft == nullptr) return;
  Body body(*this, *draft);
  const Expr result = draft->build(body);
  draft->body = result;
  if (program.functions[function].result == nullptr) program.functions[function].result = result->type;
}

const Type* Compilation::result_of(FunctionId function, Span use) {
  if (program.functions[function].result == nullptr) build(function);
  if (const Type* result = program.functions[function].result) return result;
  const std::string& name = program.functions[function].name;
  error(use, fmt::format("{} depends on itself, so its type cannot be worked out", name),
        fmt::format("State the type where {} is declared, as in `: int`.", name));
  return program.functions[function].result = unknown_type;
}

void Compilation::build_all() {
  for (FunctionId function = drafts_.first(); function < drafts_.end(); ++function) build(function);
}

const Type* Compilation::inferred(FunctionId function, Span use) {
  return storable(*this, result_of(function, use), program.functions[function].span);
}

const Type* Compilation::type_of_field(FieldId field, Span use) {
  if (program.fields[field].type == nullptr)
    program.fields[field].type = inferred(program.fields[field].initial, use);
  return program.fields[field].type;
}

const Type* Compilation::type_of_global(GlobalId global, Span use) {
  if (program.globals[global].type == nullptr)
    program.globals[global].type = inferred(global_defaults().at(global), use);
  return program.globals[global].type;
}

const Type* Compilation::type_of_record_field(int record, int field, Span use) {
  RecordField& declared = program.records[record].fields[field];
  if (declared.type == nullptr) declared.type = inferred(declared.initial, use);
  return declared.type;
}

void Compilation::unknown(const Node& use, const std::string& what,
                          const std::vector<std::string>& candidates) {
  if (symbols().find(use.text, Symbol::Kind::broken) != nullptr) return;
  const std::string suggestion = suggest(use, candidates);
  error(use.text_span, fmt::format("there is no {} called {}", what, use.text),
        suggestion.empty() ? "Check the spelling, or declare it." : suggestion);
}

std::string Compilation::suggest(const Node& use, const std::vector<std::string>& candidates) {
  for (const std::string& candidate : candidates)
    spend((use.text.size() + 8) * (candidate.size() + 8), use.text_span);
  return did_you_mean(use.text, candidates);
}

void Compilation::refer(Span use, Span definition, std::string_view summary, std::string_view doc) {
  // A note is charged even if it is not kept, so that `check` refuses what the editor would.
  spend(2 * sizeof(Reference) + summary.size() + doc.size(), use);
  if (!options().describes) summary = doc = {};
  references_.push_back({use, definition, std::string(summary), std::string(doc)});
}

void Compilation::refer(Span use, const Declared& definition, std::string_view summary) {
  refer(use, definition.span, summary, definition.doc);
}

void Compilation::refer(Span use, const Symbol& symbol) {
  refer(use, symbol.span, symbol.summary, symbol.doc);
}

void Compilation::abandon(Span span, std::string message, std::string hint) const {
  error(span, std::move(message), std::move(hint));
  throw Abandoned();
}

void Compilation::spend(std::size_t work, Span span) {
  work_ += work;
  if (work_ <= limits::checking) return;
  abandon(span, "these rules are too much work to check, and checking stopped here",
          "Look for something that is written out many thousands of times, or mend the errors above.");
}

void Compilation::error(Span span, std::string message, std::string hint) const {
  diagnostics_.error(span, std::move(message), std::move(hint));
}

Word Compilation::text_constant(const std::string& text) {
  if (text.empty()) return empty;
  const auto [entry, is_new] = texts_.emplace(text, ~static_cast<Word>(program.texts.size()));
  if (is_new) program.texts.push_back(text);
  return entry->second;
}

const Type* Compilation::side_type() const { return thing_type(program.seating.kind); }

bool Compilation::is_side(const Type* type) const {
  return type->is(Tag::thing) && program.is_a(type->kind(), program.seating.kind);
}

Declared declared_by(const Node& node) {
  return {node.text, node.doc(), node.rule(), node.text_span, ast::Declaration{node}.called()};
}

}  // namespace muster
