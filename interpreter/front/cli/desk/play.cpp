// The desk. It holds no lock between lines: each line opens the game, and is one transaction and one step for
// `undo`, together with the advance that follows it.
#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "front/cli/commands.hpp"
#include "front/cli/desk/desk_commands.hpp"
#include "front/cli/desk/line_editor.hpp"
#include "front/cli/help.hpp"
#include "front/cli/printing/news.hpp"
#include "front/cli/printing/outcome.hpp"
#include "front/cli/printing/waiting.hpp"
#include "front/cli/requests.hpp"
#include "service/umpire/desk.hpp"

namespace muster {
namespace {

constexpr std::string_view desk_help = R"(Type an answer, a round of answers, or a command. Tab completes.
  3                   the answer, when only one speaker is awaited
  Ann 3, Bob 0        several at once, which can be revised until the last one comes
  12: TEXT            the answer to request 12
  Ann ORDER; ORDER    orders; `Ann pass` gives none
  4 2                 dice, as they fell
  default             a question's default, or the program's own dice
  ?                   how to reply to each open request
  (an empty line)     go on after an undo, or show again what is wanted
  quit                leave; every line is saved as it is taken

Commands need no game here, and `help COMMAND` explains one.
)";

constexpr std::string_view public_desk_advice =
    "This screen does not show who is asked, or what. Type everyone's answers on one line, by name.\n"
    "`status --as umpire` shows what is wanted; so does `muster status` on another screen.\n";

std::set<std::string> marks_of(const service::Progress& progress) {
  std::set<std::string> marks = {fmt::format("{} {}", progress.moment, progress.is_over)};
  for (const service::Awaited& awaited : progress.waiting)
    marks.insert(
        fmt::format("{} {} {} {}", progress.turn, awaited.id.value_or(0), awaited.wanted, awaited.prompt));
  return marks;
}

std::string prompt_for(const service::Progress& progress) {
  if (progress.is_over) return "over> ";
  if (progress.viewer != the_umpire) return "> ";
  return progress.waiting.empty() ? "Enter to go on> " : join(awaited_names(progress), ", ") + "> ";
}

class UmpiresDesk {
 public:
  UmpiresDesk(Console& console, const Arguments& arguments)
      : console_(console),
        arguments_(arguments),
        visit_(visit_of(arguments)),
        is_public_(arguments.has("--public")) {}

  /// A script fails if any of its lines does.
  int run() {
    print_line(progress().title + ". Type `help` for help.");
    if (is_public_) print(public_desk_advice, Style::faint);
    LineEditor editor(console_, [this](const std::string& typed) { return complete(typed); });
    int status = console_.reporting_errors([this] { return take({}); });
    while (!console_.has_lost_output()) {
      const std::optional<std::string> line = editor.read(announce());
      if (!line || *line == "quit" || *line == "exit") return is_terminal(Stream::in) ? exit_success : status;
      if (console_.reporting_errors([&] { return obey(*line); }) != exit_success) status = exit_failure;
    }
    return exit_failure;
  }

 private:
  service::Progress progress() { return console_.received(service::progress(console_.context(), visit_)); }

  int obey(const std::string& line) {
    if (line.starts_with('#')) return exit_success;
    if (line.empty() || line == "?") {
      announced_.clear();
      headings_ = {};
      guide_ = line == "?";
      if (guide_ && is_public_) print(public_desk_advice, Style::faint);
      return guide_ ? exit_success : take({});
    }
    if (line == "help") {
      print(desk_help);
      print_summaries(Role::umpire);
      return exit_success;
    }
    const Command* command = desk_command(line);
    return command == nullptr ? take(line) : obey_command(*command, line);
  }

  int obey_command(const Command& command, const std::string& line) {
    static const std::set<std::string> lead_on = {"orders", "answer", "decree", "seat", "dice", "accept"};
    const int status = run_at_desk(console_, command, line, arguments_);
    headings_ = {};
    if (status != exit_success) return status;
    if (command.name == "advance") announced_ = marks_of(progress());
    return lead_on.contains(command.name) ? take({}) : status;
  }

  /// Takes the line's answers, if any, and advances as far as they allow: one table need not wait for the
  /// others.
  int take(const std::string& line) {
    service::Response<service::LineTaken> response;
    try {
      response = service::take_line(console_.context(), visit_, {line, detail_of(arguments_)});
    } catch (service::Error& error) {
      if (std::string guess = guess_command(line); !line.empty() && !guess.empty())
        error.hint = std::move(guess);
      throw;
    }
    if (response.value.changed_game) note_game_changed(console_, arguments_, "The desk took its last line");
    const service::LineTaken taken = console_.received(std::move(response));
    print_news(taken.news, headings_);
    if (!taken.failure) return exit_success;
    print_error(*taken.failure);
    return exit_failure;
  }

  /// Says what is wanted, if any of it is new, and gives the prompt.
  std::string announce() {
    const service::Progress now = progress();
    std::set<std::string> marks = marks_of(now);
    if (!std::includes(announced_.begin(), announced_.end(), marks.begin(), marks.end())) {
      headings_.show(now.moment);
      print_waiting(now, std::exchange(guide_, false));
    }
    announced_ = std::move(marks);
    return prompt_for(now);
  }

  std::vector<std::string> complete(const std::string& typed) {
    std::set<std::string> lines;
    for (std::string& line : complete_command(typed)) lines.insert(std::move(line));
    if (desk_command(typed) == nullptr) {
      const std::vector<std::string> answers =
          service::complete_line(console_.context(), visit_, typed).value;
      if (typed.empty() && !answers.empty()) lines.clear();
      lines.insert(answers.begin(), answers.end());
    }
    return {lines.begin(), lines.end()};
  }

  Console& console_;
  const Arguments& arguments_;
  service::Visit visit_;
  bool is_public_;
  std::set<std::string> announced_;
  Headings headings_;
  bool guide_ = false;
};

int run_play(Console& console, const Arguments& arguments) { return UmpiresDesk(console, arguments).run(); }

}  // namespace

Command play_command() {
  return {.name = "play",
          .role = Role::umpire,
          .summary = "Sit at the desk: a prompt that takes answers and commands",
          .details =
              "The desk advances by itself as far as it can. It takes a round of answers on "
              "one line, as `Ann 3, Bob 0`, and any command without the game's name. Every line is "
              "saved as it is taken. Type `help` there for more.",
          .arguments = {game_argument(),
                        {"--public", "", "The players can see the screen: show only what everyone knows"},
                        verbose_option()},
          .examples = {"muster play club.muster"},
          .run = run_play};
}

}  // namespace muster
