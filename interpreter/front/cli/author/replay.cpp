#include <fmt/core.h>

#include "front/cli/commands.hpp"
#include "front/cli/files.hpp"
#include "front/cli/json.hpp"
#include "game/transcript/transcript.hpp"

namespace muster {
namespace {

Json replay_json(const std::string& path, const Replay& replay) {
  return {{"file", path},         {"same", replay.same()},       {"updated", replay.updated},
          {"line", replay.line},  {"expected", replay.expected}, {"actual", replay.actual},
          {"error", replay.error}};
}

void print_replay(const std::string& path, const Replay& replay) {
  if (replay.same()) return print_line(path + ": the same", Style::good);
  if (replay.updated) return print_line(fmt::format("{}: updated from line {}", path, replay.line));
  if (replay.line != 0) {
    const auto or_end = [](const std::string& line) { return line.empty() ? "(nothing)" : line; };
    print_error(fmt::format("{}:{}: the game comes out differently", path, replay.line));
    print_note("  transcript: " + or_end(replay.expected));
    print_note("  replay:     " + or_end(replay.actual));
  }
  if (!replay.error.empty()) print_error(replay.error);
}

int run_replay(const Arguments& arguments) {
  const std::vector<std::string> paths = arguments.texts("TRANSCRIPT");
  if (arguments.has("--into") && paths.size() > 1) throw UsageError("--into takes one transcript");
  const ReplayOptions options{
      .library = library_folder(), .into = arguments.text("--into"), .update = arguments.has("--update")};
  int status = exit_success;
  Json results = Json::array();
  for (const std::string& path : paths) {
    Replay replay;
    try {
      replay = replay_file(path, options);
    } catch (const GameError& error) {
      replay.error = error.what();
    }
    if (!replay.warning.empty()) print_warning(replay.warning);
    if (!replay.same() && !replay.updated) status = exit_failure;
    results.push_back(replay_json(path, replay));
    if (!arguments.json()) print_replay(path, replay);
  }
  if (arguments.json()) print_json({{"transcripts", results}});
  return status;
}

}  // namespace

Command replay_command() {
  return {.name = "replay",
          .role = Role::author,
          .summary = "Play transcripts again, and show the first difference",
          .arguments = {{"TRANSCRIPT", "", "From `transcript` or `run`", Takes::several},
                        {"--update", "", "Rewrite each one as the game now comes out"},
                        {"--into", "GAME", "Rebuild the game in a new file"},
                        json_option()},
          .examples = {"muster replay my-campaign/transcripts/*.transcript",
                       "muster replay club.transcript --into copy.muster"},
          .run = run_replay};
}

}  // namespace muster
