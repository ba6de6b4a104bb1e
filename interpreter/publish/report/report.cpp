#include "publish/report/report.hpp"

#include <algorithm>

#include "engine/standings.hpp"
#include "engine/words/describe.hpp"
#include "game/play/failures.hpp"
#include "publish/document/chart.hpp"
#include "publish/document/words.hpp"
#include "publish/map/reader.hpp"
#include "publish/map/renderer.hpp"
#include "publish/report/headlines.hpp"
#include "publish/report/order_forms.hpp"
#include "publish/report/questions.hpp"
#include "publish/rulebook/rulebook.hpp"
#include "publish/view/accounts.hpp"
#include "publish/view/moment.hpp"
#include "publish/view/news.hpp"
#include "publish/view/overview.hpp"
#include "publish/view/sightings.hpp"

namespace muster {
namespace {

/// With many lines and few sides, the sides go across.
Table fitted_standings(State& state, Viewer viewer) {
  constexpr std::size_t max_columns = 7;
  Table table = standings_table(state, viewer);
  if (table.columns.size() <= max_columns || table.rows.size() >= max_columns) return table;
  Table turned{.columns = {""}};
  for (const auto& row : table.rows) {
    const bool has_remark = table.columns.back().empty() && !row.back().empty();
    turned.columns.push_back(row[0] + (has_remark ? " (" + row.back() + ")" : ""));
  }
  for (std::size_t i = 1; i < table.columns.size() && !table.columns[i].empty(); ++i) {
    auto& line = turned.rows.emplace_back(1, table.columns[i]);
    for (const auto& row : table.rows) line.push_back(row[i]);
  }
  return turned;
}

Blocks standings_block(State& state, Viewer viewer) {
  Table table = fitted_standings(state, viewer);
  table.caption = "In points";
  const auto has_secret = [](const auto& row) { return std::ranges::count(row, "?") > 0; };
  const bool is_partial = std::ranges::any_of(table.rows, has_secret);
  Blocks blocks = unless_empty(std::move(table));
  if (is_partial)
    blocks.emplace_back(
        Paragraph{"A question mark stands for points that are secret until the game is over.", true});
  return blocks;
}

Blocks bullets(std::vector<std::string> items) {
  return items.empty() ? Blocks{} : Blocks{Bullets{std::move(items)}};
}

/// What matters to the reader, and what he must decide.
void add_opening(Document& report, Session& session, std::span<const Step> steps,
                 const ReportOptions& options) {
  const Viewer viewer = options.viewer;
  report.add_section(viewer.is_side() ? "What matters to you" : "Headlines",
                     bullets(headlines(session.state(), steps, viewer)));
  if (options.invites_reply && viewer.is_side())
    report.add_section("What you must decide", bullets(decisions(session, viewer.side())));
  if (!options.deadline.empty()) report.add(Paragraph{deadline_sentence(options.deadline)});
}

Blocks all_news(State& state, std::span<const Step> steps, const ReportOptions& options,
                const Trace& accounted) {
  const NewsDetail detail = options.catch_up ? NewsDetail::headlines : NewsDetail::full;
  Document part;
  for (const std::span<const Step> turn : by_turn(steps)) {
    part.add_section(turn_title(turn[0].turn, turn[0].date),
                     news_of_turn(state, turn, options.viewer, detail, accounted), 2);
  }
  if (part.blocks.empty()) part.add(Paragraph{"Nothing new."});
  return std::move(part.blocks);
}

Blocks dice_note(Session& session) {
  const std::string commitment = session.config().commitment();
  if (commitment.empty()) return {};
  return {Paragraph{
      "The dice were fixed when the game began, and this is their seal. Keep it, and when the game is over "
      "you can check them against it: " +
          commitment,
      true}};
}

std::optional<Picture> draw_map(MapRenderer& renderer, GameMap map, State& state, Viewer viewer,
                                const std::string& moment) {
  if (map.places.empty()) return std::nullopt;
  map.title = moment + (viewer == the_umpire ? "" : ", as known to " + viewer_name(state, viewer));
  return renderer.draw(map);
}

bool took_orders(const Program& program, const Step& step) {
  return std::any_of(step.events.begin(), step.events.end(), [&](const Event& event) {
    return event.type == EventType::phase &&
           std::any_of(program.phases.begin(), program.phases.end(), [&](const Phase& phase) {
             return spaced(phase.name) == spaced(event.phase) && !phase.orders.empty();
           });
  });
}

void add_scores(std::vector<ChartSeries>& scores, State& state, Viewer viewer,
                const std::vector<SideStyle>& styles) {
  scores.resize(std::max(scores.size(), state.seats.size()));
  for (const Standing& standing : standings(state, viewer)) {
    scores[standing.side].name = on_one_line(viewer_name(state, standing.side));
    scores[standing.side].colour = styles[standing.side].colour;
    scores[standing.side].values.push_back(static_cast<double>(standing.total) / one_point(*state.program));
  }
}

}  // namespace

std::string report_title(Session& session, Viewer viewer) {
  const std::string title = session.program().title + ": ";
  if (viewer == the_public) return title + "public news";
  return title + (viewer == the_umpire ? "the umpire's report"
                                       : "report for " + viewer_name(session.state(), viewer));
}

std::string deadline_sentence(const std::string& deadline) {
  return "The deadline for this turn is " + deadline + ".";
}

Document game_report(Session& session, std::span<const Step> steps, const ReportOptions& options) {
  State& state = session.state();
  const Viewer viewer = options.viewer;
  const Trace accounted(session, steps, state.side_thing(viewer));
  Document report{
      .title = report_title(session, viewer), .subtitle = moment_of(session).subtitle(), .for_chat = true};
  add_opening(report, session, steps, options);
  if (options.catch_up)
    report.add_section("The campaign in brief", rules_in_brief(*session.rules(), terms_of(session)));
  if (options.with_map) {
    if (std::optional<Picture> map = map_picture(session, viewer, steps)) {
      constexpr int printed_width = 1100;
      map->has_own_page = map->width > std::max(printed_width, map->height);
      report.add_section("Map", {std::move(*map)});
    }
  }
  report.add_section(options.catch_up ? "The story so far" : "What happened",
                     all_news(state, steps, options, accounted));
  const std::vector<Table> sightings =
      sightings_tables(state, viewer, events_told(options.catch_up ? steps.first(0) : steps, viewer));
  report.add_section("Sightings", {sightings.begin(), sightings.end()});
  report.add_section("Accounts", unless_empty(accounts_table(state, options.catch_up ? steps.first(0) : steps,
                                                             viewer, accounted)));
  report.add_section("The situation", situation(state, viewer));
  if (!session.over()) report.add_section("What falls due", unless_empty(effects_table(state, viewer)));
  if (session.turn() > 0) report.add_section("Standings", standings_block(state, viewer));
  if (options.invites_reply) report.add_section("Open questions", open_questions(session, viewer));
  if (options.invites_reply && viewer.is_side()) {
    report.add_section("Your sheet", order_sheet(session, viewer.side()));
    report.add_section("Questions that may come", coming_questions(session, viewer.side()));
  }
  report.add_section("The dice", dice_note(session));
  return report;
}

Steps recent_steps(Game& game) {
  constexpr int max_turns_back = 6;
  const int now = game.session().turn();
  int first = now - 1;
  for (int turn = now - 1; turn > 0 && turn >= now - max_turns_back; --turn) {
    const Steps steps = game.history(turn);
    if (std::any_of(steps.begin(), steps.end(), [&](const Step& step) {
          return step.turn == turn && took_orders(game.session().program(), step);
        })) {
      first = turn;
      break;
    }
  }
  return game.history(std::max(first, 0));
}

std::optional<Picture> map_picture(Session& session, Viewer viewer, std::span<const Step> steps) {
  MapRenderer renderer;
  return draw_map(renderer, read_map(session, viewer, steps), session.state(), viewer,
                  turn_title(session.turn(), date_of(session.state())));
}

Document chronicle(Game& game, Viewer viewer, bool with_pictures) {
  Session& now = game.session();
  const Steps steps = game.history();
  MapRenderer renderer;
  std::vector<ChartSeries> scores;
  Document story;
  for (const std::span<const Step> turn : by_turn(steps)) {
    const int number = turn[0].turn;
    const std::string title = turn_title(number, turn[0].date);
    story.add(Heading{title, 2});
    if (with_pictures) {
      Session after = number < now.turn() ? game.at_turn(number + 1) : now;
      // An earlier turn may have had other rules, and a failure lies in those.
      games::under_rules(after.program(), [&] {
        const GameMap map = read_map(after, viewer, turn);
        if (after.turn() > 0) add_scores(scores, after.state(), now.over() ? the_umpire : viewer, map.styles);
        if (std::optional<Picture> picture = draw_map(renderer, map, after.state(), viewer, title))
          story.add(std::move(*picture));
      });
    }
    story.add_all(news_of_turn(now.state(), turn, viewer, NewsDetail::headlines));
    if (std::holds_alternative<Heading>(story.blocks.back())) story.blocks.pop_back();
  }

  const std::string reader = viewer == the_public ? "" : " for " + viewer_name(now.state(), viewer);
  Document document{.title = now.program().title + ": chronicle" + reader,
                    .subtitle = moment_of(now).subtitle(),
                    .for_chat = true};
  if (now.turn() > 0 && !now.program().score.empty()) {
    document.add_section("Standings", standings_block(now.state(), viewer));
    if (with_pictures) {
      Picture chart = line_chart("Scores at the end of each turn", scores, "Turn", 0);
      if (viewer != the_umpire && !now.over())
        chart.caption = "Any part of a score that is secret is left out until the game is over.";
      document.add(std::move(chart));
    }
  }
  document.add_section("Turn by turn", std::move(story.blocks));
  return document;
}

}  // namespace muster
