#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "analysis/scenarios/scenario.hpp"
#include "front/cli/commands.hpp"
#include "front/cli/files.hpp"
#include "front/cli/json.hpp"
#include "front/cli/loading.hpp"
#include "game/transcript/transcript.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t events_before_failure = 20;

/// The folder that the user named.
fs::path folder_under_test(const CampaignPath& path) {
  fs::path folder = path.campaign;
  if (!platform::is_taken(folder)) folder = fs::path(path.library) / folder;
  return folder.filename() == "campaign.rules" ? folder.parent_path() : folder;
}

std::vector<std::string> transcripts_of(const CampaignPath& path) {
  const fs::path folder = folder_under_test(path) / "transcripts";
  refuse_link(folder);
  std::vector<std::string> found;
  for (const fs::path& file : platform::try_list_folder(folder)) {
    if (file.extension() == ".transcript") found.push_back(file.string());
  }
  std::for_each(found.begin(), found.end(), refuse_link);
  return found;
}

/// As in a transcript: nothing if everyone was told.
std::string audience_mark(const Program& program, Audience audience) {
  if (audience == everyone) return {};
  std::vector<std::string> names;
  for (SideId side{0}; side < std::ssize(program.seating.things); ++side) {
    if (includes(audience, side)) names.push_back(program.things[program.seating.things[side]].name);
  }
  return fmt::format("[{}] ", names.empty() ? "umpire" : join(names, ", "));
}

/// Runs tests one at a time, and prints or collects what comes of them.
class TestRun {
 public:
  TestRun(const Arguments& arguments, Rules rules)
      : arguments_(arguments), rules_(std::move(rules)), coverage_(rules_->program()) {}

  void run_scenarios() {
    for (const Scenario& scenario : program().scenarios) {
      if (!is_wanted(scenario.name) && !is_wanted(sources().file(scenario.span.file).path)) continue;
      const ScenarioResult result = run_scenario(program(), scenario);
      coverage_.add(result.covered);
      ++scenarios_;
      record("scenario", scenario.name,
             result.failure ? render(result.failure->diagnostic(), sources()) : std::string());
      if (arguments_.json()) continue;
      if (result.failure) print_diagnostic(result.failure->diagnostic(), sources());
      if (result.failure || arguments_.has("--events")) print_events(result.events);
    }
  }

  void replay(const std::string& path) {
    const std::string name = fs::path(path).filename();
    if (!is_wanted(name)) return;
    ++transcripts_;
    const std::string failure = difference_in(path);
    record("transcript", name, failure);
    if (!failure.empty() && !arguments_.json()) print_note(failure + "\n");
  }

  int finish() {
    if (scenarios_ + transcripts_ == 0 && arguments_.has("--only")) {
      throw CommandError(fmt::format("no scenario or transcript matches \"{}\"", arguments_.text("--only")));
    }
    Json document{{"passed", scenarios_ + transcripts_ - failed_}, {"failed", failed_}, {"tests", tests_}};
    const bool all_reached = !arguments_.has("--coverage") || report_coverage(document);
    if (arguments_.json()) {
      print_json(document);
    } else {
      print_line(fmt::format("{}: {}, {}, {}", arguments_.text("CAMPAIGN"), counted(scenarios_, "scenario"),
                             counted(transcripts_, "transcript"),
                             failed_ == 0 ? "all passed" : fmt::format("{} failed", failed_)),
                 failed_ == 0 ? Style::good : Style::bad);
    }
    return failed_ == 0 && (all_reached || !arguments_.has("--strict")) ? exit_success : exit_failure;
  }

 private:
  [[nodiscard]] const Program& program() const { return rules_->program(); }
  [[nodiscard]] const Sources& sources() const { return rules_->rules().sources; }

  [[nodiscard]] bool is_wanted(const std::string& name) const {
    return fold_text(name).find(fold_text(arguments_.text("--only"))) != std::string::npos;
  }

  void record(const std::string& kind, const std::string& name, const std::string& failure) {
    failed_ += failure.empty() ? 0 : 1;
    tests_.push_back({{"type", kind}, {"name", name}, {"passed", failure.empty()}, {"error", failure}});
    if (arguments_.json()) return;
    if (!failure.empty()) print_line("FAILED  " + name, Style::bad);
    if (failure.empty() && (arguments_.has("--verbose") || arguments_.has("--events")))
      print_line("ok      " + name);
    finish_output();
  }

  void print_events(const std::vector<Event>& events) const {
    const std::size_t shown = arguments_.has("--events") ? events.size() : events_before_failure;
    const std::size_t first = events.size() - std::min(events.size(), shown);
    if (first > 0) print_line(fmt::format("  ({} earlier; --events shows all)", first), Style::faint);
    for (std::size_t i = first; i < events.size(); ++i) {
      print_line("  " + audience_mark(program(), events[i].audience) + text_of(events[i], the_umpire));
    }
    print_line();
  }

  /// Empty if it comes out the same.
  std::string difference_in(const std::string& path) {
    try {
      const Replay replayed = replay_file(
          path, {.library = library_folder(), .rules = rules_, .coverage = arguments_.has("--coverage")});
      coverage_.add(replayed.covered);
      if (replayed.same() || !replayed.error.empty()) return replayed.error;
      return fmt::format(
          "{0}:{1}: the game now comes out differently\n  was: {2}\n  now: {3}\n"
          "If that is meant, run `muster replay {4} --update` and read the change.",
          path, replayed.line, replayed.expected, replayed.actual, shell_word(path));
    } catch (const GameError& error) {
      return error.what();
    }
  }

  /// What a campaign takes from the bundled library has tests of its own.
  [[nodiscard]] bool is_own(const CoveragePoint& point) const {
    const fs::path file = sources().file(point.span.file).path;
    const std::string own_folder = fs::path(sources().file(1).path).parent_path().string() + "/";
    const bool is_common = std::find(file.begin(), file.end(), "common") != file.end();
    return !is_common || file.string().starts_with(own_folder) || arguments_.has("--common");
  }

  bool report_coverage(Json& document) const {
    const auto own = [&](const CoveragePoint& point) { return is_own(point); };
    const auto total = std::count_if(program().coverage.begin(), program().coverage.end(), own);
    Json missed = Json::array();
    for (const CoveragePoint& point : coverage_.missed()) {
      if (!is_own(point)) continue;
      missed.push_back(located_json(sources(), point.span, {{"text", point.what}}));
      if (!arguments_.json()) print_line(sources().where(point.span) + ": nothing reaches " + point.what);
    }
    const auto reached = total - std::ssize(missed);
    if (!arguments_.json())
      print_line(fmt::format("Reached {} of {} rules, rows and refusals.", reached, total));
    document["coverage"] = {{"reached", reached}, {"total", total}, {"missed", missed}};
    return missed.empty();
  }

  const Arguments& arguments_;
  Rules rules_;
  Coverage coverage_;
  Json tests_ = Json::array();
  std::size_t scenarios_ = 0;
  std::size_t transcripts_ = 0;
  std::size_t failed_ = 0;
};

int run_test(const Arguments& arguments) {
  if (arguments.has("--strict") && !arguments.has("--coverage"))
    throw UsageError("--strict needs --coverage");
  const CampaignPath path = campaign_path(arguments);
  TestRun run(arguments, open_campaign(path, {.coverage = arguments.has("--coverage")}));
  run.run_scenarios();
  if (path.overlays.empty()) {
    for (const std::string& transcript : transcripts_of(path)) run.replay(transcript);
  }
  return run.finish();
}

}  // namespace

Command test_command() {
  return {.name = "test",
          .role = Role::author,
          .summary = "Run a campaign's scenarios and replay its transcripts",
          .details =
              "Transcripts are the .transcript files in the campaign's transcripts folder. They record the "
              "rules as they stand, so they are left out under --with.",
          .arguments = {campaign_argument(),
                        with_option(),
                        {"--only", "TEXT", "Only the tests with this in their name or their file's"},
                        {"--verbose", "", "Name the tests that pass too"},
                        {"--events", "", "Show all that happens in each scenario"},
                        {"--coverage", "", "List the rules, rows and refusals that no test reaches"},
                        {"--common", "", "With --coverage, count the shared rules in common/ too"},
                        {"--strict", "", "With --coverage, fail if there are any"},
                        json_option()},
          .examples = {"muster test border-war", "muster test border-war --only plague --events",
                       "muster test border-war --coverage"},
          .run = run_test};
}

}  // namespace muster
