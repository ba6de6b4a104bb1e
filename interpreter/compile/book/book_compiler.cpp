#include "compile/book/book_compiler.hpp"

#include <set>
#include <utility>

#include "compile/book/dependence.hpp"
#include "compile/constructs/forms.hpp"
#include "compile/declare/routines.hpp"
#include "compile/expressions/expressions.hpp"
#include "compile/finish/emitter.hpp"
#include "grammar/ast/book.hpp"
#include "grammar/ast/turn.hpp"

namespace muster {
namespace {

/// The rule that an expression stands in.
struct Surroundings {
  std::vector<Named> parameters;
  std::optional<ast::Form> form;  ///< whose `let`s it may use
};

class BookCompiler {
 public:
  BookCompiler(const Compilation& campaign, BookFigures& figures, Diagnostics& warnings)
      : figures_(figures),
        warnings_(warnings),
        compilation_(campaign, figures.overlay.program, mistakes_),
        program_(figures.overlay.program) {}

  void compile() {
    try {
      add_prose(compilation_.rules.heading);
      for (const Declaration& declaration : compilation_.rules.declarations) add_prose(declaration.node);
      for (const OrderId order : compilation_.orders().ids()) add_order(order);
      for (const QuestionId question : compilation_.questions().ids()) add_question(question);
      for (const Callable& effect : compilation_.effects()) add_effect(effect);
      for (const Routine& routine : compilation_.routines()) add_routine(routine);
      add_calendar();
      for (const ast::BookHeading heading : compilation_.declared<ast::BookHeading>()) add_heading(heading);
      compilation_.build_all();
      emit_functions(compilation_);
      if (mistakes_.has_errors()) throw Abandoned();
    } catch (const Abandoned&) {
      warn_of_mistakes();
      figures_.formulas.clear();
      for (auto& [text, parts] : figures_.prose) {
        for (Quotation& part : parts) part.function = absent;
      }
    }
  }

 private:
  void warn_of_mistakes() {
    for (Diagnostic& each : std::exchange(mistakes_, {}).sorted())
      warnings_.add(as_prose_warning(std::move(each)));
  }

  /// Builds a function at once. If it is wrong it is absent, and `mistakes_` says why.
  FunctionId attempt(const Node& source, std::vector<Named> parameters, const Build& build) {
    const FunctionId function = compilation_.declare_function(
        {.name = "the rulebook", .source = &source, .parameters = std::move(parameters)}, [&](Body& body) {
          body.forks = 1;  // an expression has nothing to return from
          const Expr result = build(body);
          return mistakes_.has_errors() ? body.null() : result;
        });
    compilation_.result_of(function, source.span);
    return mistakes_.has_errors() ? absent : function;
  }

  void add_prose(const Node& node) {
    for (const ast::Note note : ast::notes_of(node)) {
      if (!note.is_prose() || figures_.prose.contains(note.text())) continue;
      std::vector<Quotation>& parts = figures_.prose[note.text()];
      for (ProsePart& part : parse_prose(compilation_.sources(), note, mistakes_))
        parts.push_back({std::move(part)});
      warn_of_mistakes();
      for (Quotation& part : parts) {
        if (!part.figure) continue;
        part.function =
            attempt(*part.figure, {}, [&](Body& body) { return lower_message(body, *part.figure); });
        warn_of_mistakes();
      }
    }
    for (const Node& child : node.children) add_prose(child);
  }

  /// Gives its function, fixed or not. It has none if it rolls or asks.
  FunctionId add_formula(const Node* source, const Surroundings& around, const Type* expected = nullptr) {
    if (source == nullptr || !ast::is_expression(*source)) return absent;
    Formula formula;
    formula.function = attempt(*source, around.parameters, [&](Body& body) {
      Sequence sequence(body);
      if (around.form) lower_needed_lets(body, sequence, *around.form, *source);
      const Expr result = sequence.finish(widened(lower(body, *source, expected)));
      formula.uses = parameters_used(body, result);
      return result;
    });
    mistakes_ = {};
    if (formula.function == absent || !dependence_of(compilation_, formula.function).is_fixed())
      return formula.function;
    for (const std::size_t used : formula.uses) {
      const Named& parameter = around.parameters[used];
      if (around.form && parameter.type->is(Tag::integer) &&
          is_multiple_of(*source, parameter.name, *around.form))
        formula.multiplier = used;
    }
    return (figures_.formulas[source] = std::move(formula)).function;
  }

  static std::vector<std::size_t> parameters_used(const Body& body, Expr result) {
    std::set<Word> locals;
    walk(result, [&](Expr expr) {
      if (expr->is(Shape::local)) locals.insert(expr->k);
    });
    std::vector<std::size_t> used;
    for (std::size_t i = 0; i < body.parameters.size(); ++i) {
      if (locals.contains(body.parameters[i]->k)) used.push_back(i);
    }
    return used;
  }

  Surroundings within(const Form& form, ast::Form syntax) {
    return {compilation_.drafts()[form.check].signature.parameters, syntax};
  }

  void add_order(OrderId index) {
    const ast::Order order{*compilation_.orders()[index].node};
    const Surroundings around = within(program_.orders[index], order);
    for (const ast::Price price : order.prices()) add_formula(&price.cost(), around, cost_type);
    for (const ast::Limit limit : order.limits()) add_formula(&limit.most(), around);
    for (const ast::Parameter parameter : order.parameters()) add_formula(parameter.domain(), around);
  }

  void add_question(QuestionId index) {
    const std::optional question = ast::as<ast::Question>(*compilation_.questions()[index].node);
    const Question& form = program_.questions[index];
    if (!question || form.parameters.size() != 1) return;
    const Surroundings around = within(form, *question);
    add_formula(question->answers().front().domain(), around);
    if (!question->defaults_to_first() && !question->defaults_to_random())
      add_formula(question->fallback(), around, form.parameters.front().type);
  }

  void add_effect(const Callable& effect) {
    add_formula(ast::Effect{*effect.node}.lasts(), {names_of(effect.parameters)});
  }

  void add_routine(const Routine& routine) {
    if (routine.bot != absent) return;
    const Surroundings around{names_of(routine.parameters)};
    if (const Node* dice = ast::dice_of(routine.syntax)) add_roll(*dice, around);
    if (const std::optional table = ast::as<ast::Table>(routine.syntax)) {
      add_table(*table, around, program_.functions[routine.function].result);
    } else if (routine.pure && routine.parameters.empty() &&
               dependence_of(compilation_, routine.function).is_fixed()) {
      figures_.formulas[&routine.syntax.node()] = {routine.function};
    }
  }

  /// Of `d6 + bonus`, at least the die can be stated.
  void add_roll(const Node& roll, const Surroundings& around) {
    add_formula(&roll, around);
    if (const std::optional sum = ast::as<ast::Binary>(roll)) add_roll(sum->left(), around);
  }

  void add_table(ast::Table table, const Surroundings& around, const Type* result) {
    const auto type_of = [&](const Node* axis) {
      const FunctionId function = add_formula(axis, around);
      return function == absent ? int_type : program_.functions[function].result;
    };
    const auto add_keys = [&](ast::NodeList keys, const Type* type) {
      for (const Node& key : keys) {
        const std::optional range = ast::as<ast::Range>(key);
        add_formula(range ? range->low() : &key, around, type);
        if (range) add_formula(range->high(), around, type);
      }
    };
    add_keys(table.columns(), type_of(table.across()));
    const Type* key = type_of(table.by());
    for (const ast::Row row : table.rows()) {
      add_keys(row.keys(), key);
      for (const Node& cell : row.results()) add_formula(&cell, around, result);
      const std::optional text = row.text() != nullptr ? ast::as<ast::Text>(*row.text()) : std::nullopt;
      for (const Node& segment : text ? text->segments() : ast::NodeList()) {
        if (!segment.is(Syntax::piece)) add_formula(&segment, around);
      }
    }
  }

  void add_heading(ast::BookHeading heading) {
    const Node* when = heading.when();
    if (when == nullptr) return;
    const FunctionId function =
        attempt(*when, {}, [&](Body& body) { return lower_as(body, *when, bool_type); });
    if (function != absent && dependence_of(compilation_, function).is_fixed()) {
      figures_.formulas[when] = {function};
    } else if (function != absent) {
      warnings_.warning(when->span, "this can change in play, but a book cannot",
                        "Test only settings and data.");
    }
    for (Diagnostic& mistake : std::exchange(mistakes_, {}).sorted()) {
      mistake.severity = Severity::warning;
      warnings_.add(std::move(mistake));
    }
  }

  void add_calendar() {
    for (const ast::Calendar calendar : compilation_.declared<ast::Calendar>()) {
      for (const ast::Counter counter : calendar.counters()) {
        const std::optional range = ast::as<ast::Range>(counter.values());
        if (range) add_formula(range->low(), {});
        if (range) add_formula(range->high(), {});
      }
      for (const Node& value : calendar.first()) add_formula(&value, {});
      for (const Node& value : calendar.last()) add_formula(&value, {});
    }
    for (const PhaseId phase : program_.phases.ids()) {
      const FunctionId condition = program_.phases[phase].condition;
      const Dependence dependence =
          condition == absent ? Dependence{} : dependence_of(compilation_, condition);
      if (!dependence.on_play)
        figures_.timetable[phase] = {dependence.counters.begin(), dependence.counters.end()};
    }
  }

  BookFigures& figures_;
  Diagnostics& warnings_;
  Diagnostics mistakes_;
  Compilation compilation_;
  const Program& program_;
};

}  // namespace

Diagnostic as_prose_warning(Diagnostic mistake) {
  mistake.severity = Severity::warning;
  mistake.message = "the rulebook cannot quote this: " + mistake.message;
  mistake.hint += std::string(mistake.hint.empty() ? "" : "\n") +
                  "In a ## comment, braces quote a figure from the rules. Write \\{ for a plain brace.";
  return mistake;
}

std::unique_ptr<const BookFigures> compile_book(const Compilation& campaign, Diagnostics& warnings) {
  auto figures = std::make_unique<BookFigures>(campaign.program);
  BookCompiler(campaign, *figures, warnings).compile();
  return figures;
}

}  // namespace muster
