#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "front/cli/commands.hpp"
#include "front/cli/files.hpp"
#include "front/cli/game_rows.hpp"
#include "front/cli/json.hpp"
#include "front/cli/loading.hpp"
#include "front/cli/simulation_report.hpp"
#include "game/play/config.hpp"
#include "support/platform/process.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

constexpr int usual_games = 1000;
constexpr int max_jobs = 1024;

class ProgressBar {
 public:
  explicit ProgressBar(std::uint64_t total) : total_(total) {}
  ~ProgressBar() { print_progress(""); }
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  void advance() {
    constexpr std::size_t width = 30;
    ++done_;
    const auto now = platform::steady_time();
    if (now - drawn_ < std::chrono::milliseconds(100)) return;
    drawn_ = now;
    const double each = (now - began_).count() / static_cast<double>(done_);
    print_progress(fmt::format("[{:<{}}] {} of {} games, {:.0f} s left",
                               std::string(width * done_ / total_, '#'), width, done_, total_,
                               each * static_cast<double>(total_ - done_)));
  }

 private:
  std::uint64_t total_;
  std::uint64_t done_ = 0;
  std::chrono::duration<double> began_ = platform::steady_time();
  std::chrono::duration<double> drawn_ = began_;
};

/// The campaign and the options that `run` and `simulate` share.
std::string game_words(const Arguments& arguments, std::uint64_t seed) {
  std::string words = fmt::format("{} --seed {}", shell_word(arguments.text("CAMPAIGN")), seed);
  for (const char* option : {"--with", "--set", "--players", "--bot"}) {
    for (const std::string& value : arguments.texts(option))
      words += fmt::format(" {} {}", option, shell_word(value));
  }
  return words;
}

Arguments with_swept_value(Arguments arguments, const std::string& name, const std::string& value) {
  if (name == "players") {
    arguments.set("--players", {value});
  } else if (!name.empty()) {
    std::vector<std::string> settings = arguments.texts("--set");
    std::erase_if(settings, [&](const std::string& setting) { return setting.starts_with(name + "="); });
    settings.push_back(name + "=" + value);
    arguments.set("--set", settings);
  }
  return arguments;
}

Engine prepare_engine(const Program& program, const Arguments& arguments) {
  const int players = arguments.number("--players", 1).value_or(absent);
  Engine engine = make_engine(program, {.settings = arguments.texts("--set"),
                                        .seats = choose_bot_seats(program, players, arguments.texts("--bot")),
                                        .simulated = 1});
  engine.state().options.listening = false;
  engine.state().options.check_invariants = arguments.has("--check");
  return engine;
}

Batch batch_of(const Arguments& arguments) {
  const auto cores = static_cast<int>(platform::core_count());
  return {.seed = arguments.seed().value_or(1),
          .from = static_cast<std::uint64_t>(arguments.number("--from", 1).value_or(1)),
          .games = static_cast<std::uint64_t>(arguments.number("--games", 1).value_or(usual_games)),
          .jobs = static_cast<unsigned>(arguments.number("--jobs", 1, max_jobs).value_or(cores))};
}

void play_study(Study& study, const std::vector<Engine>& engines, const Arguments& arguments) {
  std::optional<GameRows> rows;
  if (arguments.has("--csv")) rows.emplace(arguments.text("--csv"), *study.program, study.swept);
  const platform::Interruptible interruptible;
  ProgressBar progress(study.batch.games * engines.size());
  for (std::size_t i = 0; i < engines.size() && !interruptible.was_interrupted(); ++i) {
    Trial& trial = study.trials[i];
    simulate(engines[i], study.batch, [&](const GameResult& game) {
      trial.summary.add(game);
      if (rows) rows->add(trial.value, game);
      progress.advance();
      return !interruptible.was_interrupted();
    });
  }
  study.interrupted = study.trials.back().summary.games < study.batch.games;
  std::erase_if(study.trials, [](const Trial& trial) { return trial.summary.games == 0; });
  if (rows) rows->finish();
}

int run_simulate(const Arguments& arguments) {
  const Batch batch = batch_of(arguments);
  const auto campaign = open_campaign(campaign_path(arguments));
  Study study{.program = &campaign->program(), .batch = batch, .checked = arguments.has("--check")};
  std::vector<std::string> values{""};
  if (arguments.has("--sweep")) {
    const auto [name, list] = split_assignment(arguments.text("--sweep"), "--sweep");
    study.swept = name;
    values = split_list(list);
    if (values.empty()) throw UsageError("--sweep needs values", "Write it as --sweep NAME=A,B.");
  }
  std::vector<Engine> engines;
  for (const std::string& value : values) {
    const Arguments chosen = with_swept_value(arguments, study.swept, value);
    engines.push_back(prepare_engine(*study.program, chosen));
    study.trials.push_back({value, game_words(chosen, batch.seed), Summary(engines.back())});
  }
  if (arguments.has("--html")) check_output_path(arguments.text("--html"));
  play_study(study, engines, arguments);

  const Document document = study_document(study);
  arguments.json() ? print_json(study_json(study)) : print(write_text(document));
  finish_output();
  const bool failed = print_faults(study);
  if (arguments.has("--html")) write_user_file(arguments.text("--html"), write_html(document));
  return failed ? exit_failure : exit_success;
}

}  // namespace

Command simulate_command() {
  return {
      .name = "simulate",
      .role = Role::author,
      .summary = "Have bots play many games, and see who wins, how soon, and what breaks",
      .details =
          "A game depends only on the seed and its number, whatever --jobs is, and `muster run --game` "
          "shows any one of them. Ctrl-C gives the results so far. The exit status is 1 if a game failed.",
      .arguments = {campaign_argument(),
                    {"--games", "N", "How many to play (1000)"},
                    seed_option(),
                    {"--from", "I", "The number of the first game, to split a run across machines (1)"},
                    {"--jobs", "N", "How many threads (one for each core)"},
                    players_option(),
                    bots_option(),
                    set_option(),
                    with_option(),
                    {"--sweep", "NAME=A,B", "Play the games once for each value of a setting, or of players"},
                    {"--check", "", "Test the `always` rules after every phase, and the reports at the end"},
                    {"--csv", "FILE", "Write a row for each game"},
                    {"--html", "FILE", "Write the results as one page, with charts"},
                    json_option()},
      .examples = {"muster simulate border-war --games 2000 --html balance.html",
                   "muster simulate border-war --bot Red=Random --check",
                   "muster simulate dba-battle --sweep players=3,5,7"},
      .run = run_simulate};
}

}  // namespace muster
