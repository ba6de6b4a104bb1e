#include "service/umpire/explain.hpp"

#include <fmt/core.h>

#include <utility>

#include "engine/machine/machine.hpp"
#include "engine/words/describe.hpp"
#include "game/play/failures.hpp"
#include "publish/view/history.hpp"
#include "publish/view/moment.hpp"
#include "publish/view/overview.hpp"
#include "publish/view/sightings.hpp"
#include "service/internal/loading.hpp"
#include "service/internal/transaction.hpp"
#include "support/text.hpp"

namespace muster::service {
namespace {

Word evaluate_typed(Session& session, const Overlay& overlay, const std::string& expression, Viewer viewer) {
  return games::under_rules(overlay.program, [&] {
    try {
      return evaluate_as(session.state(), overlay, viewer);
    } catch (const Unseen&) {
      throw Error(fmt::format("{} cannot see {}", viewer_name(session.state(), viewer), expression));
    }
  });
}

Value plain_value(State& state, Word value, const Type* type, Viewer viewer) {
  if (value == none) return {};
  if (type->is(Tag::integer)) return {value};
  if (type->is(Tag::boolean)) return {value != 0};
  if (!type->is(Tag::list)) return {describe(state, value, type, viewer)};
  std::vector<Value> items;
  for (const Word item : state.world.arena.copy(value)) {
    if (is_known(state, item, type->item, viewer))
      items.push_back(plain_value(state, item, type->item, viewer));
  }
  return {std::move(items)};
}

Shown shown_for(Session& session, const std::string& expression, Viewer viewer) {
  const auto overlay = compile_typed(*session.rules(), expression,
                                     viewer == the_umpire ? Snippet::value : Snippet::seen_value);
  const Word value = evaluate_typed(session, *overlay, expression, viewer);
  const Type* type = overlay->result_type();
  return {plain_value(session.state(), value, type, viewer), describe(session.state(), value, type, viewer),
          session.program().name_of(type)};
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
  if (!type->is(Tag::thing) || session.program().find_field(type->kind(), field) == absent)
    return std::nullopt;
  return FieldOfThing{evaluate_typed(session, *overlay, expression, viewer), field};
}

std::vector<Cause> causes_of(Game& game, const std::string& expression, Viewer viewer) {
  Session& session = game.session();
  std::vector<Cause> causes;
  if (const auto subject = field_of_thing(session, expression, viewer)) {
    for (const Event& event : alterations_of(session, game.history(), subject->thing, subject->field, viewer))
      causes.push_back({event.turn, event.phase, text_of(event, viewer), event.rule.to(viewer)});
    return causes;
  }
  evaluate_typed(session, *compile_typed(*session.rules(), expression, Snippet::explanation), expression,
                 viewer);
  for (const ExplanationLine& line : session.state().explanation)
    causes.push_back({.text = line.text, .rule = line.rule});
  return causes;
}

Table causes_table(const std::vector<Cause>& causes) {
  Table table{.columns = {"Turn", "Phase", "Step", "Rule"}};
  for (const Cause& cause : causes)
    table.rows.push_back(
        {cause.turn ? std::to_string(*cause.turn) : "", spaced(cause.phase), cause.text, cause.rule});
  return without_blank_columns(std::move(table));
}

}  // namespace

Response<Document> show_state(Context& context, const Visit& visit) {
  return transact(context, visit, Access::read, [](Transaction& transaction) {
    Session& session = transaction.session();
    const Viewer viewer = transaction.viewer();
    Document document{.title = session.program().title, .subtitle = moment_of(session).heading()};
    document.add_all(world_tables(session.state(), viewer));
    document.add_all(unless_empty(effects_table(session.state(), viewer)));
    for (Table& table : sightings_tables(session.state(), viewer)) document.add(std::move(table));
    document.add_all(unless_empty(standings_table(session.state(), viewer)));
    return document;
  });
}

Response<Shown> show(Context& context, const Visit& visit, const std::string& expression) {
  return transact(context, visit, Access::read, [&](Transaction& transaction) {
    return shown_for(transaction.session(), expression, transaction.viewer());
  });
}

Response<Explained> explain(Context& context, const Visit& visit, const std::string& expression) {
  return transact(context, visit, Access::read, [&](Transaction& transaction) {
    Explained explained{shown_for(transaction.session(), expression, transaction.viewer()),
                        causes_of(transaction.game(), expression, transaction.viewer())};
    explained.table = causes_table(explained.causes);
    return explained;
  });
}

}  // namespace muster::service
