#include <fmt/core.h>

#include <chrono>

#include "front/cli/commands.hpp"
#include "front/cli/printing/output.hpp"
#include "front/cli/requests.hpp"
#include "service/author/study.hpp"
#include "service/file_types.hpp"
#include "support/platform/process.hpp"
#include "support/user_files.hpp"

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

/// `run` with the campaign and the options that it shares with `simulate`.
std::string rerun_command(const Arguments& arguments, std::uint64_t seed) {
  std::string words = fmt::format("muster run {} --seed {}", shell_word(arguments.text("CAMPAIGN")), seed);
  for (const char* option : {"--with", "--set", "--players", "--bot"}) {
    for (const std::string& value : arguments.texts(option))
      words += fmt::format(" {} {}", option, shell_word(value));
  }
  return words + " --game";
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

service::StudyRequest study_request(const Arguments& arguments) {
  const auto cores = static_cast<int>(platform::core_count());
  service::StudyRequest request{
      .campaign = campaign_of(arguments),
      .seed = arguments.seed().value_or(1),
      .from = static_cast<std::uint64_t>(arguments.number("--from", 1).value_or(1)),
      .games = static_cast<std::uint64_t>(arguments.number("--games", 1).value_or(usual_games)),
      .jobs = static_cast<unsigned>(arguments.number("--jobs", 1, max_jobs).value_or(cores)),
      .checks_invariants = arguments.has("--check"),
      .uses_jit = !arguments.has("--no-jit"),
      .rows_file = arguments.optional_text("--csv")};
  std::vector<std::string> values{""};
  if (arguments.has("--sweep")) {
    const auto [name, list] = split_assignment(arguments.text("--sweep"), "--sweep");
    request.swept = name;
    values = split_list(list);
    if (values.empty()) throw UsageError("--sweep needs values", "Write it as --sweep NAME=A,B.");
  }
  for (const std::string& value : values) {
    const Arguments chosen = with_swept_value(arguments, request.swept, value);
    request.trials.push_back({value, bot_game_of(chosen), rerun_command(chosen, request.seed)});
  }
  return request;
}

service::Studied study_with_progress(Console& console, service::StudyRequest request) {
  const platform::Interruptible interruptible;
  ProgressBar progress(request.games * request.trials.size());
  request.after_game = [&] {
    progress.advance();
    return !interruptible.was_interrupted();
  };
  return service::study(console.context(), request);
}

int run_simulate(Console& console, const Arguments& arguments) {
  const std::optional<std::string> page = arguments.optional_text("--html");
  if (page) service::check_output(*page, service::FileType::html);
  const service::Studied studied = study_with_progress(console, study_request(arguments));
  print(arguments.json() ? studied.json : write_text(studied.document));
  print_problems(studied.failures);
  if (page) write_user_file(*page, write_html(studied.document));
  return studied.failures.empty() ? exit_success : exit_failure;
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
                    {"--no-jit", "",
                     "Do not compile the rules to machine code. The games are the same, but slower"},
                    {"--csv", "FILE", "Write a row for each game"},
                    {"--html", "FILE", "Write the results as one page, with charts"},
                    json_option()},
      .examples = {"muster simulate border-war --games 2000 --html balance.html",
                   "muster simulate border-war --bot Red=Random --check",
                   "muster simulate dba-battle --sweep players=3,5,7"},
      .run = run_simulate};
}

}  // namespace muster
