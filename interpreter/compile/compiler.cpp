#include "compile/compiler.hpp"

#include "compile/book/book_compiler.hpp"
#include "compile/constructs/bots.hpp"
#include "compile/constructs/decks.hpp"
#include "compile/constructs/learnt.hpp"
#include "compile/constructs/orders.hpp"
#include "compile/constructs/questions.hpp"
#include "compile/constructs/scenarios.hpp"
#include "compile/constructs/sheet_words.hpp"
#include "compile/declare/declare.hpp"
#include "compile/declare/routines.hpp"
#include "compile/finish/emitter.hpp"
#include "compile/finish/facts.hpp"
#include "compile/finish/review.hpp"
#include "compile/snippets.hpp"
#include "compile/statements/effects.hpp"
#include "grammar/parser.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

/// The passes in order, each with the definitions that it writes.
void declare_all(Compilation& compilation, Definitions& defined) {
  declare_type_names(compilation, defined.symbols);
  declare_form_names(compilation, defined.questions, defined.orders);
  declare_kinds(compilation, defined.symbols, defined.effects);
  declare_types(compilation, defined.global_defaults);
  declare_data(compilation, defined.symbols);
  declare_decks(compilation);
  declare_routines(compilation, defined.symbols, defined.routines);
  declare_effects(compilation, defined.effects);
  defined.until_checks = declare_until_checks(compilation);
  declare_questions(compilation, defined.questions);
  declare_orders(compilation, defined.orders, defined.questions);
  declare_sheet_words(compilation);
  declare_turn(compilation, defined.global_defaults);
  defined.bots = declare_bots(compilation, defined.routines);
  declare_events(compilation, defined.events);
  declare_hooks(compilation, defined.hooks);
  // The definitions are whole, so from here on a function may be built.
  complete_types(compilation);
  complete_kinds(compilation);
  declare_seating(compilation);
  declare_views(compilation);
  declare_scenarios(compilation);
}

}  // namespace

Campaign::Campaign(RuleSet rules, Diagnostics& diagnostics, const CompileOptions& options)
    : rules_(std::move(rules)) {
  try {
    compile(diagnostics, options);
  } catch (const Abandoned&) {
    // An editor reads even a broken campaign, so leave it an empty program rather than half of one.
    rules_.declarations.clear();
    rules_.data.clear();
    compile(diagnostics, options);
  }
}

Campaign::~Campaign() = default;

void Campaign::compile(Diagnostics& diagnostics, const CompileOptions& options) {
  program_ = {.title = rules_.title, .sources = &rules_.sources};
  definitions_ = std::make_unique<Definitions>();
  compilation_ = std::make_unique<Compilation>(rules_, *definitions_, program_, diagnostics, options);
  declare_all(*compilation_, *definitions_);
  compilation_->build_all();
  declare_unnamed_facts(*compilation_);
  read_policies(*compilation_);
  review(*compilation_);
  emit_functions(*compilation_);
}

const std::vector<Reference>& Campaign::references() const { return compilation_->references(); }

std::unique_ptr<const BookFigures> Campaign::compile_book(Diagnostics& warnings) const {
  return muster::compile_book(*compilation_, warnings);
}

std::shared_ptr<const Overlay> Campaign::compile_snippet(const std::string& text, Snippet kind,
                                                         Diagnostics& diagnostics,
                                                         const Overlay* under) const {
  auto overlay = std::make_shared<Overlay>(under != nullptr ? under->program : program_);
  const Node block =
      parse_statements(overlay->sources, overlay->sources.add("(typed)", decode_text(text)), diagnostics);
  Compilation compilation(*compilation_, overlay->program, diagnostics);
  try {
    const FunctionId function = declare_snippet(compilation, block, kind);
    compilation.build_all();
    emit_functions(compilation);
    if (!diagnostics.has_errors()) overlay->function = function;
  } catch (const Abandoned&) {
    overlay->function = absent;
  }
  return overlay;
}

}  // namespace muster
