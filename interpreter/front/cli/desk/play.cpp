// The desk. It holds no lock and no state between lines: each line opens the game, and is one transaction
// and one step for `undo`, together with the advance that follows it.
#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "front/cli/commands.hpp"
#include "front/cli/desk/desk_commands.hpp"
#include "front/cli/desk/line_editor.hpp"
#include "front/cli/desk/round.hpp"
#include "front/cli/help.hpp"
#include "front/cli/printing/outcome.hpp"
#include "front/cli/printing/output.hpp"
#include "front/cli/session.hpp"
#include "front/cli/printing/waiting.hpp"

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

class UmpiresDesk {
 public:
  explicit UmpiresDesk(const Arguments& arguments)
      : arguments_(arguments), viewer_(arguments.has("--public") ? the_public : the_umpire) {}

  /// A script fails if any of its lines does.
  int run() {
    print_line(open_game(arguments_, Access::read).session().program().title + ". Type `help` for help.");
    LineEditor editor([this](const std::string& typed) { return complete(typed); });
    int status = reporting_errors([this] { return take({}); });
    while (const std::optional<std::string> line = editor.read(announce())) {
      if (*line == "quit" || *line == "exit") break;
      if (reporting_errors([&] { return obey(*line); }) != exit_success) status = exit_failure;
    }
    return is_terminal(Stream::in) ? exit_success : status;
  }

 private:
  int obey(const std::string& line) {
    if (line.starts_with('#')) return exit_success;
    if (line.empty() || line == "?") {
      announced_.clear();
      headings_ = {};
      guide_ = line == "?";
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
    const int status = run_at_desk(command, line, arguments_);
    headings_ = {};
    if (status != exit_success) return status;
    if (command.name == "advance" && viewer_ == the_umpire) {
      announced_ = fingerprints(open_game(arguments_, Access::read).session());
    }
    return lead_on.contains(command.name) ? take({}) : status;
  }

  /// Takes the line's answers, if any, and advances as far as they allow: one table need not wait for the
  /// others.
  int take(const std::string& line) {
    Game game = open_game(arguments_, Access::write);
    Session& session = game.session();
    Steps steps;
    for (const Input& input : inputs_in(session, line)) steps.push_back(game.apply(input));
    const std::string failure = advance_if_ready(game, steps);
    if (!steps.empty()) game.commit();
    print_news(session, steps, viewer_, detail_of(arguments_), headings_);
    if (!failure.empty())
      throw CommandError(failure, "`decree`, `amend --now` or `undo` will get the game going.");
    return exit_success;
  }

  std::vector<Input> inputs_in(Session& session, const std::string& line) const {
    if (line.empty()) return {};
    try {
      return read_round(session, line);
    } catch (const std::runtime_error& error) {
      if (viewer_ != the_umpire) {
        throw CommandError("that line is refused", "The reason may be a secret; `answer ID TEXT` shows it.");
      }
      const std::string guess = guess_command(line);
      if (guess.empty()) throw;
      throw CommandError(error.what(), guess);
    }
  }

  /// A rule that fails must not cost the umpire his answers, so the advance is tried on a copy first.
  static std::string advance_if_ready(Game& game, Steps& steps) {
    Session& session = game.session();
    if (session.over() || !game.difference().empty()) return {};
    try {
      Session(session).advance({}, [](const Step& /*step*/) {});
    } catch (const GameError& error) {
      return error.what();
    }
    for (Step& step : game.advance()) steps.push_back(std::move(step));
    return {};
  }

  static std::set<std::string> fingerprints(Session& session) {
    std::set<std::string> marks = {fmt::format("{} {}", moment_of(session), session.over())};
    for (const Request* request : session.waiting()) {
      marks.insert(fmt::format("{} {} {} {}", session.turn(), request->id, request->label, request->prompt));
    }
    return marks;
  }

  /// Says what is wanted, if any of it is new, and gives the prompt.
  std::string announce() {
    Game game = open_game(arguments_, Access::read);
    Session& session = game.session();
    const std::set<std::string> now = fingerprints(session);
    if (!std::includes(announced_.begin(), announced_.end(), now.begin(), now.end())) {
      headings_.show(moment_of(session));
      print_waiting(session, viewer_, std::exchange(guide_, false));
      if (viewer_ == the_public) print_wanted_in_public(session);
    }
    announced_ = now;
    if (session.over()) return "over> ";
    const std::vector<std::string> names = awaited_names(session);
    return names.empty() ? "Enter to go on> " : join(names, ", ") + "> ";
  }

  /// A prompt may hold a secret, so a screen that the players can read gets only the question's name.
  static void print_wanted_in_public(Session& session) {
    for (const Request* request : session.waiting()) {
      print_line(fmt::format("{:3}  {}: {}", request->id, session.side_name(request->side),
                             spaced(wanted_by(*request))));
    }
  }

  std::vector<std::string> complete(const std::string& typed) {
    std::set<std::string> lines;
    for (std::string& line : complete_command(typed)) lines.insert(std::move(line));
    if (desk_command(typed) == nullptr && viewer_ == the_umpire) {
      std::vector<std::string> answers = complete_round(open_game(arguments_, Access::read).session(), typed);
      if (typed.empty() && !answers.empty()) lines.clear();
      lines.insert(answers.begin(), answers.end());
    }
    return {lines.begin(), lines.end()};
  }

  const Arguments& arguments_;
  Viewer viewer_;
  std::set<std::string> announced_;
  Headings headings_;
  bool guide_ = false;
};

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
          .run = [](const Arguments& arguments) { return UmpiresDesk(arguments).run(); }};
}

}  // namespace muster
