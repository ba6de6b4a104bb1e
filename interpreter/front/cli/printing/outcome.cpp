#include "front/cli/printing/outcome.hpp"

#include "front/cli/json.hpp"
#include "front/cli/session.hpp"
#include "front/cli/printing/waiting.hpp"

namespace muster {

Argument verbose_option() { return {"--verbose", "", "Show every roll, payment and change too"}; }

Detail detail_of(const Arguments& arguments) {
  return arguments.has("--verbose") ? Detail::everything : Detail::story;
}

int conclude_advance(const Arguments& arguments, Game& game, const Steps& steps) {
  Session& session = game.session();
  const Viewer viewer = viewer_of(arguments, session);
  commit_unless_dry(arguments, game);
  if (arguments.json()) {
    Json result = status_json(session, viewer);
    result["events"] = news_json(session, steps, viewer);
    print_json(result);
  } else {
    Headings headings;
    print_news(session, steps, viewer, detail_of(arguments), headings);
    headings.show(moment_of(session));
    print_waiting(session, viewer);
  }
  return exit_success;
}

int conclude_input(const Arguments& arguments, Game& game, const Step& step) {
  Session& session = game.session();
  commit_unless_dry(arguments, game);
  if (arguments.json()) {
    Json result = status_json(session, the_umpire);
    result["added"] = Json::array({input_json(step)});
    result["events"] = news_json(session, {step}, the_umpire);
    print_json(result);
    return exit_success;
  }
  print_line(write_input(step));
  for (const Event& event : step.events) print_line("  " + event_line(session, event, the_umpire));
  print_line(waiting_summary(session));
  return exit_success;
}

int conclude_revision(const Arguments& arguments, Game& game, const Revision& revision,
                      const std::string& done, Detail detail) {
  Session& session = game.session();
  commit_unless_dry(arguments, game);
  if (arguments.json()) {
    Json result = status_json(session, the_umpire);
    result.update(revision_json(session, revision));
    print_json(result);
    return exit_success;
  }
  print_line(done);
  print_revision(session, revision, detail);
  print_line(moment_of(session) + ". " + waiting_summary(session));
  return exit_success;
}

}  // namespace muster
