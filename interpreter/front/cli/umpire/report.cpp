// What is sent out from a game: report, map, briefing and chronicle.
#include <fmt/core.h>

#include "front/cli/commands.hpp"
#include "front/cli/printing/output.hpp"
#include "front/cli/printing/publishing.hpp"
#include "front/cli/requests.hpp"
#include "service/json/json.hpp"
#include "service/umpire/reports.hpp"

namespace muster {
namespace {

service::ReportRequest report_request(const Arguments& arguments, Format format) {
  return {arguments.has("--new"), arguments.number("--since"), arguments.has("--catch-up"), format,
          arguments.has("--dry-run")};
}

int write_all_reports(Console& console, const Arguments& arguments) {
  if (!arguments.has("--out")) throw UsageError("--all needs --out DIR, a folder for the reports");
  if (arguments.has("--as") || (arguments.has("--public") && !arguments.is_implied("--public")))
    throw UsageError("--all writes everyone's report, so it takes neither --as nor --public");
  const service::BatchRequest request{report_request(arguments, chosen_format(arguments)),
                                      arguments.text("--out"), arguments.has("--maps")};
  auto response = service::write_reports(console.context(), visit_of(arguments), request);
  console.note_change(
      fmt::format("The reports are in {}, and --new will begin where they end.", request.folder));
  const service::WrittenFiles written = console.received(std::move(response));
  if (arguments.json()) return print_result(service::json_of(written));
  for (const std::string& path : written.paths) print_line(path);
  return exit_success;
}

int run_report(Console& console, const Arguments& arguments) {
  arguments.refuse_both("--new", "--since");
  arguments.refuse_both("--all", "--dry-run");
  if (arguments.has("--all")) return write_all_reports(console, arguments);
  if (arguments.has("--maps")) throw UsageError("--maps goes with --all", "`muster map` draws one map.");
  const service::ReportRequest request = report_request(arguments, checked_format(arguments));
  const Document report = console.received(service::report(console.context(), visit_of(arguments), request));
  return publish(arguments, write_document(report, request.format));
}

int run_map(Console& console, const Arguments& arguments) {
  check_out_file(arguments, arguments.json() ? service::FileType::json : service::FileType::svg);
  const Picture map = console.received(
      service::draw_map(console.context(), visit_of(arguments), {arguments.number("--turn", 1)}));
  return publish(arguments, arguments.json() ? write_json({.blocks = {map}}) : map.svg);
}

int run_briefing(Console& console, const Arguments& arguments) {
  const Format format = checked_format(arguments);
  const Document briefing = console.received(
      service::brief(console.context(), visit_of(arguments), {arguments.optional_text("ID")}));
  return publish(arguments, write_document(briefing, format));
}

int run_chronicle(Console& console, const Arguments& arguments) {
  const Format format = checked_format(arguments);
  const Document chronicle =
      console.received(service::tell_chronicle(console.context(), visit_of(arguments), {format}));
  return publish(arguments, write_document(chronicle, format));
}

}  // namespace

Command report_command() {
  return {
      .name = "report",
      .role = Role::umpire,
      .summary = "Write what a side knows, with its map and a sheet to fill in",
      .details =
          "Without --as or --public the report is the umpire's, and shows everything. Its news begins "
          "with the last turn in which orders were taken. An HTML report holds its map.",
      .arguments = {game_argument(),
                    as_option(),
                    public_option(),
                    full_errors_option(),
                    {"--all", "", "Write each side's report and the public one, never the umpire's"},
                    {"--out", "PATH", "The folder for --all; otherwise a file to write"},
                    format_option(),
                    {"--maps", "", "With --all, write each map as an SVG file too"},
                    {"--new", "", "Begin the news where the side's last --new or --all ended"},
                    {"--dry-run", "", "With --as and --new, leave the next --new to begin at the same place"},
                    {"--since", "TURN", "Begin the news with this turn; 0 is the setup"},
                    {"--catch-up", "", "For a new player: the campaign in brief and the story so far"},
                    json_option()},
      .examples = {"muster report club.muster --as Red",
                   "muster report club.muster --all --new --out post --format html"},
      .run = run_report};
}

Command map_command() {
  return {.name = "map",
          .role = Role::umpire,
          .summary = "Draw the map as SVG, showing only what its reader knows",
          .arguments = {game_argument(),
                        as_option(),
                        public_option(),
                        full_errors_option(),
                        {"--turn", "TURN", "As that turn was about to begin"},
                        {"--out", "FILE", "Write a file"},
                        json_option()},
          .examples = {"muster map club.muster --as Red --out red.svg"},
          .run = run_map};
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
                        full_errors_option(),
                        format_option(),
                        out_file_option(),
                        json_option()},
          .examples = {"muster briefing club.muster --out tables.html"},
          .run = run_briefing};
}

Command chronicle_command() {
  return {.name = "chronicle",
          .role = Role::umpire,
          .summary = "Tell the whole game; in HTML, with a map for each turn and a chart of the scores",
          .details = "Without --as or --public it is the umpire's, and gives away every secret.",
          .arguments = {game_argument(), as_option(), public_option(), full_errors_option(), format_option(),
                        out_file_option(), json_option()},
          .examples = {"muster chronicle club.muster --public --out chronicle.html"},
          .run = run_chronicle};
}

}  // namespace muster
