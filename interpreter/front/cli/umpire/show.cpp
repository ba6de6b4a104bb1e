// The commands that evaluate an expression in a game: show and why.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "engine/machine/machine.hpp"
#include "engine/words/describe.hpp"
#include "front/cli/commands.hpp"
#include "front/cli/json.hpp"
#include "front/cli/loading.hpp"
#include "front/cli/session.hpp"
#include "front/cli/printing/waiting.hpp"
#include "publish/view/lens.hpp"
#include "publish/view/overview.hpp"

namespace muster {
namespace {

struct Shown {
  Word value = none;
  const Type* type = nullptr;
  std::shared_ptr<const Overlay> overlay;  ///< keeps the type alive
};

Shown evaluate_typed(Session& session, const std::string& expression, Snippet kind, Viewer viewer) {
  const auto overlay = compile_typed(*session.rules(), expression, kind);
  return showing_failures(overlay->sources, [&]() -> Shown {
    try {
      return {evaluate_as(session.state(), *overlay, viewer), overlay->result_type(), overlay};
    } catch (const Unseen&) {
      throw CommandError(fmt::format("{} cannot see {}", viewer_name(session.state(), viewer), expression));
    }
  });
}

Shown value_for(Session& session, const std::string& expression, Viewer viewer) {
  return evaluate_typed(session, expression, viewer == the_umpire ? Snippet::value : Snippet::seen_value,
                        viewer);
}

/// Numbers, truths and lists are JSON's own; everything else is its text.
Json shown_json(State& state, const Shown& shown, Viewer viewer) {
  if (shown.value == none) return nullptr;
  if (shown.type->is(Tag::integer)) return shown.value;
  if (shown.type->is(Tag::boolean)) return shown.value != 0;
  if (!shown.type->is(Tag::list)) return describe(state, shown.value, shown.type, viewer);
  Json items = Json::array();
  for (const Word item : state.world.arena.copy(shown.value)) {
    if (!is_known(state, item, shown.type->item, viewer)) continue;
    items.push_back(shown_json(state, {item, shown.type->item}, viewer));
  }
  return items;
}

void print_state(const Arguments& arguments, Session& session, Viewer viewer) {
  Document document{.title = session.program().title, .subtitle = moment_of(session)};
  document.add_all(world_tables(session.state(), viewer));
  document.add_all(unless_empty(effects_table(session.state(), viewer)));
  document.add_all(unless_empty(sightings_table(session.state(), viewer)));
  document.add_all(unless_empty(standings_table(session.state(), viewer)));
  print(write_document(document, arguments.json() ? Format::json : Format::text));
}

int run_show(const Arguments& arguments) {
  Game game = open_game(arguments, Access::read);
  Session& session = game.session();
  const Viewer viewer = viewer_of(arguments, session);
  if (!arguments.has("EXPR")) {
    print_state(arguments, session, viewer);
    return exit_success;
  }
  const Shown shown = value_for(session, arguments.text("EXPR"), viewer);
  const std::string text = describe(session.state(), shown.value, shown.type, viewer);
  if (arguments.json()) {
    print_json({{"value", shown_json(session.state(), shown, viewer)},
                {"text", text},
                {"type", session.program().name_of(shown.type)}});
  } else {
    print_line(text);
  }
  return exit_success;
}

/// The thing and the field's name, if the expression is THING.FIELD.
struct FieldOfThing {
  Word thing = none;
  std::string field;
};

std::optional<FieldOfThing> field_of_thing(Session& session, const std::string& expression, Viewer viewer) {
  const std::size_t dot = expression.rfind('.');
  if (dot == std::string::npos) return std::nullopt;
  const std::string field(trimmed(std::string_view(expression).substr(dot + 1)));
  Diagnostics diagnostics;
  const auto overlay =
      session.rules()->compile_snippet(expression.substr(0, dot), Snippet::value, diagnostics);
  if (diagnostics.has_errors()) return std::nullopt;
  const Type* type = overlay->result_type();
  if (!type->is(Tag::thing) || session.program().find_field(type->index, field) == absent)
    return std::nullopt;
  const Word thing = evaluate_as(session.state(), *overlay, viewer);
  return FieldOfThing{thing, field};
}

int run_why(const Arguments& arguments) {
  Game game = open_game(arguments, Access::read);
  Session& session = game.session();
  const Viewer viewer = viewer_of(arguments, session);
  const std::string expression = arguments.text("EXPR");
  const Shown shown = value_for(session, expression, viewer);
  const std::string text = describe(session.state(), shown.value, shown.type, viewer);

  Table table{.columns = {"Turn", "Phase", "Step", "Rule"}};
  Json steps = Json::array();
  if (const auto subject = field_of_thing(session, expression, viewer)) {
    for (const Event& cause :
         alterations_of(session, game.history(), subject->thing, subject->field, viewer)) {
      table.rows.push_back(
          {std::to_string(cause.turn), spaced(cause.phase), text_of(cause, viewer), cause.rule.to(viewer)});
      steps.push_back({{"turn", cause.turn},
                       {"phase", cause.phase},
                       {"text", text_of(cause, viewer)},
                       {"rule", cause.rule.to(viewer)}});
    }
  } else {
    evaluate_typed(session, expression, Snippet::explanation, viewer);
    for (const ExplanationLine& line : session.state().explanation) {
      table.rows.push_back({"", "", line.text, line.rule});
      steps.push_back({{"text", line.text}, {"rule", line.rule}});
    }
  }
  if (arguments.json()) {
    print_json({{"value", shown_json(session.state(), shown, viewer)}, {"text", text}, {"steps", steps}});
    return exit_success;
  }
  print_line(fmt::format("{} is {}", expression, text), Style::bold);
  print(steps.empty() ? "Nothing has modified it.\n" : write_text(without_blank_columns(table)));
  return exit_success;
}

}  // namespace

Command show_command() {
  return {.name = "show",
          .role = Role::umpire,
          .summary = "Show the state of a game, or the value of any expression",
          .arguments = {game_argument(),
                        {"EXPR", "", "An expression of the rules language", Takes::any},
                        as_option(),
                        public_option(),
                        json_option()},
          .examples = {"muster show war.muster --as Red", "muster show war.muster A1.owner",
                       "muster show war.muster '[p in A1.borders where p.owner != Red]'"},
          .run = run_show};
}

Command why_command() {
  return {
      .name = "why",
      .role = Role::umpire,
      .summary = "Explain a value by its modifiers, or a field by its changes",
      .details = "Each step is given with its rule, and each payment or change with the dice that led to it.",
      .arguments = {game_argument(),
                    {"EXPR", "", "A value with its arguments, or THING.FIELD", Takes::several},
                    as_option(),
                    public_option(),
                    json_option()},
      .examples = {"muster why war.muster 'yield(A1)'", "muster why war.muster A1.owner"},
      .run = run_why};
}

}  // namespace muster
