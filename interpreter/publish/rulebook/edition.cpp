#include "publish/rulebook/edition.hpp"

#include <utility>

#include "engine/machine/machine.hpp"
#include "engine/words/describe.hpp"
#include "publish/document/words.hpp"

namespace muster {
namespace {

/// Nothing if the block needs dice or an answer. One that fails is left for the game to report.
std::optional<Engine> after_setup_block(Engine engine, FunctionId block) try {
  engine.start(block);
  return engine.run() == Stop::finished ? std::optional(std::move(engine)) : std::nullopt;
} catch (const RuleError&) {
  return std::nullopt;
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

Lens Edition::opening() {
  if (engine_) return {engine_->state(), the_public};
  Engine engine(program(), terms_.setup, {.asking = Asking::always, .listening = false});
  for (std::size_t side = 0; side < terms_.players.size(); ++side)
    engine.state().seats[side].player = terms_.players[side];
  for (const FunctionId block : program().setup_blocks) {
    std::optional<Engine> further = after_setup_block(engine, block);
    is_set_up_ = further.has_value();
    if (!further) break;
    engine = std::move(*further);
  }
  return {engine_.emplace(std::move(engine)).state(), the_public};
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
    return std::nullopt;
  }
}

std::optional<VisibleValue> Edition::constant(const Node* expression) {
  const Formula* found = formula(expression);
  return found != nullptr && found->uses.empty() ? evaluate(*found) : std::nullopt;
}

std::string Edition::words(VisibleValue value) {
  return describe(opening().state, value.value, value.type, the_public);
}

std::string first_sentence(const std::string& text) {
  const std::size_t stop = text.find(". ");
  return stop == std::string::npos ? text : text.substr(0, stop + 1);
}

}  // namespace muster
