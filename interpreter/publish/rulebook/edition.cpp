#include "publish/rulebook/edition.hpp"

#include <algorithm>
#include <utility>

#include "engine/machine/machine.hpp"
#include "engine/words/describe.hpp"
#include "program/limits.hpp"
#include "publish/document/words.hpp"

namespace muster {
namespace {

/// Runs the setup, and gives how many of its blocks come before the first that needs dice or an answer. A
/// setup that fails is left for the game to report.
std::size_t certain_blocks(Engine trial) try {
  const std::vector<FunctionId>& blocks = trial.program().setup_blocks;
  if (trial.run(Until::turn_start) != Stop::waiting) return blocks.size();
  const FunctionId paused = trial.state().fibers.back().frames[1].function;
  return static_cast<std::size_t>(std::ranges::find(blocks, paused) - blocks.begin());
} catch (const RuleError&) {
  return 0;
}

/// Dice are written "d6*5" in rules, and "d6 × 5" in a book.
std::string with_times_signs(std::string_view text) {
  const auto is_digit = [&](std::size_t at) {
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
  };
  std::string written;
  for (std::size_t at = 0; at < text.size(); ++at)
    written += text[at] == '*' && is_digit(at - 1) && is_digit(at + 1) ? " × " : text.substr(at, 1);
  return written;
}

}  // namespace

Terms terms_of(Session& session) {
  const State& state = session.state();
  Terms terms{{.played = session.played()}};
  for (const GlobalId global : session.program().globals.ids()) {
    if (session.program().globals[global].role == Global::Role::setting)
      terms.setup.settings.emplace_back(global, state.world.globals[global]);
  }
  for (const Seat& seat : state.seats) terms.players.push_back(seat.player);
  return terms;
}

Edition::Edition(const Campaign& campaign, Terms terms)
    : campaign_(campaign), terms_(std::move(terms)), figures_(campaign.compile_book(warnings_)) {}

const Node* Edition::declaration_of(Syntax sort, std::string_view name) const {
  for (const Declaration& each : rules().declarations) {
    if (each.node.is(sort) && each.node.text == name) return &each.node;
  }
  return nullptr;
}

Lens Edition::opening() {
  if (engine_) return {engine_->state(), the_public};
  Engine engine(program(), terms_.setup,
                {.asking = Asking::always, .listening = false, .check_invariants = false});
  for (std::size_t side = 0; side < terms_.players.size(); ++side)
    engine.state().seats[side].player = terms_.players[side];
  const std::size_t certain = certain_blocks(engine);
  is_set_up_ = certain == program().setup_blocks.size();
  for (const FunctionId block : std::span(program().setup_blocks).first(certain)) {
    engine.start(block);
    if (engine.run() == Stop::over) break;
  }
  State& state = engine_.emplace(std::move(engine)).state();
  // As if all that the book works out were one expression, with one allowance of steps.
  state.nesting = 1;
  state.steps_left = limits::steps;
  return {state, the_public};
}

bool Edition::is_set_up() {
  opening();
  return is_set_up_;
}

std::string Edition::quoted(const Quotation& part) {
  if (part.function == absent) return part.text;
  const Lens lens = opening();
  try {
    return on_one_line(words({evaluate_as(lens.state, part.function, {}, the_public), text_type}));
  } catch (const Unseen&) {
    warnings_.add(as_prose_warning({.message = "it is a secret",
                                    .labels = {{part.span, ""}},
                                    .hint = "If every player may know it, write `disclose(…)` round it."}));
  } catch (const RuleError& error) {
    if (lens.state.steps_left < 0) throw;
    warnings_.add(as_prose_warning({.message = error.what(), .labels = {{part.span, ""}}}));
  }
  return part.text;
}

std::string Edition::filled(const std::string& prose) {
  const auto parts = figures_->prose.find(prose);
  if (parts == figures_->prose.end()) return prose;
  std::string text;
  for (const Quotation& part : parts->second) text += quoted(part);
  std::vector<std::string> lines;
  for (const std::string& line : split_at(text, '\n'))
    lines.push_back(join(split_at(on_one_line(line), ' '), " "));
  std::erase(lines, "");
  return join(lines, "\n");
}

std::string Edition::line_of(const Node& node) { return on_one_line(filled(node.doc())); }

Blocks Edition::blocks_of(const Node& node, const std::string& lead) {
  Blocks blocks;
  for (const ast::Note note : ast::notes_of(node)) {
    for (const std::string& line : split_at(note.is_doc() ? filled(note.text()) : "", '\n')) {
      if (!line.starts_with("- ")) {
        blocks.emplace_back(Paragraph{line});
        continue;
      }
      if (blocks.empty() || !std::holds_alternative<Bullets>(blocks.back())) blocks.emplace_back(Bullets{});
      std::get<Bullets>(blocks.back()).items.push_back(line.substr(2));
    }
  }
  if (lead.empty()) return blocks;
  if (blocks.empty() || !std::holds_alternative<Paragraph>(blocks.front()))
    blocks.emplace(blocks.begin(), Paragraph{});
  std::get<Paragraph>(blocks.front()).lead = as_sentence(lead);
  return blocks;
}

const Formula* Edition::formula(const Node* expression) const {
  const auto found = figures_->formulas.find(expression);
  return found == figures_->formulas.end() ? nullptr : &found->second;
}

std::optional<VisibleValue> Edition::evaluate(const Formula& formula, std::vector<Word> arguments) {
  const Function& function = program().functions[formula.function];
  arguments.resize(function.parameters.size(), none);
  const Lens lens = opening();
  try {
    return VisibleValue{evaluate_as(lens.state, formula.function, arguments, the_public), function.result};
  } catch (const RuleError&) {
    if (lens.state.steps_left < 0) throw;
    return std::nullopt;
  }
}

std::optional<VisibleValue> Edition::constant(const Node* expression) {
  const Formula* found = formula(expression);
  return found != nullptr && found->uses.empty() ? evaluate(*found) : std::nullopt;
}

std::string Edition::words(VisibleValue value) {
  State& state = opening().state;
  std::string text = describe(state, value.value, value.type, the_public);
  state.spend(static_cast<std::int64_t>(text.size()));
  return with_times_signs(text);
}

std::string first_sentence(const std::string& text) {
  const std::size_t stop = text.find(". ");
  return stop == std::string::npos ? text : text.substr(0, stop + 1);
}

}  // namespace muster
