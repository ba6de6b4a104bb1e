// What is sent out from a game: report, map, briefing and chronicle.
#include "publish/report/report.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <set>

#include "front/cli/commands.hpp"
#include "front/cli/files.hpp"
#include "front/cli/json.hpp"
#include "front/cli/loading.hpp"
#include "front/cli/printing/publishing.hpp"
#include "front/cli/session.hpp"
#include "publish/report/order_forms.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

/// Opens the game, and shows where a `report` or `map` declaration fails.
int with_game_shown(const Arguments& arguments, Access access, void (*show)(const Arguments&, Game&)) {
  Game game = open_game(arguments, access);
  showing_failures(game.session().rules()->rules().sources, [&] { show(arguments, game); });
  return exit_success;
}

Steps steps_to_report(const Arguments& arguments, Game& game) {
  if (arguments.has("--new")) return game.unreported();
  if (const std::optional<int> turn = turn_option(arguments, "--since", 0, game)) return game.history(*turn);
  return arguments.has("--catch-up") ? game.history() : recent_steps(game);
}

/// Letters and digits only, and unlike any name taken, even where case is ignored.
std::string report_file_stem(const std::string& name, std::set<std::string>& taken) {
  constexpr std::size_t longest = 40;
  std::u32string kept;
  for (const char32_t c : to_code_points(name)) {
    const bool is_plain = is_letter(c) || (c >= U'0' && c <= U'9');
    if (kept.size() < longest && (is_plain || (!kept.empty() && kept.back() != U'-')))
      kept += is_plain ? c : U'-';
  }
  if (kept.ends_with(U'-')) kept.pop_back();
  const std::string stem = kept.empty() ? "side" : to_utf8(kept);
  std::string unique = stem;
  for (int number = 2; !taken.insert(fold_text(unique)).second; ++number)
    unique = fmt::format("{}-{}", stem, number);
  return unique;
}

void write_all_reports(const Arguments& arguments, Game& game) {
  Session& session = game.session();
  const Format format = chosen_format(arguments);
  const Steps steps = steps_to_report(arguments, game);

  // All are made before any is written, so that a failing rule leaves no half batch.
  std::vector<std::pair<std::string, std::string>> files;
  std::set<std::string> taken{"public"};
  for (const Viewer viewer : session.state().readers()) {
    const std::string stem =
        viewer == the_public ? "public" : report_file_stem(session.side_name(viewer), taken);
    const std::string path = (std::filesystem::path(arguments.text("--out")) / stem).string();
    const Document report =
        game_report(session, steps, {viewer, has_pictures(format), arguments.has("--catch-up")});
    files.emplace_back(fmt::format("{}.{}", path, extension_of(format)), write_document(report, format));
    if (!arguments.has("--maps")) continue;
    if (const std::optional<Picture> map = map_picture(session, viewer))
      files.emplace_back(path + ".svg", map->svg);
  }
  std::vector<std::string> paths;
  for (const auto& file : files) check_output_path(paths.emplace_back(file.first));
  for (const auto& [path, bytes] : files) publish_file(arguments, path, bytes);
  game.mark_reported();
  game.commit();
  if (arguments.json()) return print_json({{"files", paths}});
  for (const std::string& path : paths) print_line(path);
}

void write_one_report(const Arguments& arguments, Game& game) {
  const Format format = chosen_format(arguments);
  const ReportOptions options{viewer_of(arguments, game.session()), has_pictures(format),
                              arguments.has("--catch-up")};
  publish(arguments,
          write_document(game_report(game.session(), steps_to_report(arguments, game), options), format));
}

int run_report(const Arguments& arguments) {
  arguments.refuse_both("--new", "--since");
  if (!arguments.has("--all")) {
    if (arguments.has("--maps")) throw UsageError("--maps goes with --all", "`muster map` draws one map.");
    return with_game_shown(arguments, Access::read, write_one_report);
  }
  if (!arguments.has("--out")) throw UsageError("--all needs --out DIR, a folder for the reports");
  if (arguments.has("--as") || arguments.has("--public")) {
    throw UsageError("--all writes everyone's report, so it takes neither --as nor --public");
  }
  return with_game_shown(arguments, Access::write, write_all_reports);
}

void write_map(const Arguments& arguments, Game& game) {
  const Viewer viewer = viewer_of(arguments, game.session());
  const std::optional<int> turn = turn_option(arguments, "--turn", 1, game);
  Session session = turn ? game.at_turn(*turn) : game.session();
  const std::optional<Picture> map = map_picture(session, viewer);
  if (!map)
    throw CommandError("this campaign has no places to draw", "Declare them with `map places for …`.");
  if (arguments.json()) return publish(arguments, write_json({.blocks = {*map}}));
  publish(arguments, map->svg);
}

void write_briefing(const Arguments& arguments, Game& game) {
  Session& session = game.session();
  const Viewer viewer = viewer_of(arguments, session);
  std::vector<const Request*> questions = session.waiting();
  if (arguments.has("ID")) questions = {&session.find_request(arguments.text("ID"))};
  std::erase_if(questions, [&](const Request* request) {
    const bool is_picked = arguments.has("ID") && viewer == the_umpire;
    return request->type != RequestType::answer || (request->side != viewer && !is_picked);
  });
  if (questions.empty()) {
    throw CommandError("there is no such open question to brief anyone on",
                       "`muster status` shows what is awaited.");
  }
  publish(arguments, write_document(briefing(session, questions), chosen_format(arguments)));
}

void write_chronicle(const Arguments& arguments, Game& game) {
  const Format format = chosen_format(arguments);
  publish(
      arguments,
      write_document(chronicle(game, viewer_of(arguments, game.session()), has_pictures(format)), format));
}

}  // namespace

Command report_command() {
  return {.name = "report",
          .role = Role::umpire,
          .summary = "Write what a side knows, with its map and a sheet to fill in",
          .details =
              "Without --as or --public the report is the umpire's, and shows everything. Its news begins "
              "with the last turn in which orders were taken. An HTML report holds its map.",
          .arguments = {game_argument(),
                        as_option(),
                        public_option(),
                        {"--all", "", "Write each side's report and the public one, never the umpire's"},
                        {"--out", "PATH", "The folder for --all; otherwise a file to write"},
                        format_option(),
                        {"--maps", "", "With --all, write each map as an SVG file too"},
                        {"--new", "", "Begin the news where the last --all ended"},
                        {"--since", "TURN", "Begin the news with this turn; 0 is the setup"},
                        {"--catch-up", "", "For a new player: the campaign in brief and the story so far"},
                        json_option()},
          .examples = {"muster report club.muster --as Red",
                       "muster report club.muster --all --new --out post --format html"},
          .run = run_report};
}

Command map_command() {
  return {
      .name = "map",
      .role = Role::umpire,
      .summary = "Draw the map as SVG, showing only what its reader knows",
      .arguments = {game_argument(),
                    as_option(),
                    public_option(),
                    {"--turn", "TURN", "As that turn was about to begin"},
                    {"--out", "FILE", "Write a file"},
                    json_option()},
      .examples = {"muster map club.muster --as Red --out red.svg"},
      .run = [](const Arguments& arguments) { return with_game_shown(arguments, Access::read, write_map); }};
}

Command briefing_command() {
  return {.name = "briefing",
          .role = Role::umpire,
          .summary = "Print a page for each open question to the umpire, such as a game on the table",
          .details = "Each page has all that the rules tell whoever is asked, and a form for the result.",
          .arguments = {game_argument(),
                        {"ID", "", "Just this request", Takes::optional},
                        as_option(),
                        public_option(),
                        format_option(),
                        out_file_option(),
                        json_option()},
          .examples = {"muster briefing club.muster --out tables.html"},
          .run = [](const Arguments& arguments) {
            return with_game_shown(arguments, Access::read, write_briefing);
          }};
}

Command chronicle_command() {
  return {.name = "chronicle",
          .role = Role::umpire,
          .summary = "Tell the whole game; in HTML, with a map for each turn and a chart of the scores",
          .details = "Without --as or --public it is the umpire's, and gives away every secret.",
          .arguments = {game_argument(), as_option(), public_option(), format_option(), out_file_option(),
                        json_option()},
          .examples = {"muster chronicle club.muster --public --out chronicle.html"},
          .run = [](const Arguments& arguments) {
            return with_game_shown(arguments, Access::read, write_chronicle);
          }};
}

}  // namespace muster
