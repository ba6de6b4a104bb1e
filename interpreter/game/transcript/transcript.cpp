#include "game/transcript/transcript.hpp"

#include "engine/words/describe.hpp"
#include "game/play/failures.hpp"
#include "game/store/campaign_location.hpp"
#include "game/transcript/writer.hpp"

namespace muster {

std::string transcript_of(Game& game, const std::string& library, Viewer viewer) {
  GameConfig config = game.session().config();
  config.corrections = game.corrections();
  std::string as_played;
  if (viewer == the_umpire) {
    as_played = write_patch(make_patch(rules_within_reach(find_campaign(config, library)),
                                       {game.first_rules()}, Patching::whole_files));
  }
  games::TranscriptWriter writer(config, as_played, viewer);
  for (const Step& step : game.history()) writer.add(step, game.session());
  return writer.finish(game.session());
}

Playthrough play_through(Rules rules, const GameConfig& config, Viewer viewer) {
  Session session(std::move(rules), config);
  Steps steps;
  Playthrough result;
  try {
    session.advance({}, [&](Step step) { steps.push_back(std::move(step)); });
  } catch (const GameError& error) {
    result.error = error.what();
    steps.push_back({.turn = session.turn(),
                     .date = games::under_rules(session.program(), [&] { return date_of(session.state()); }),
                     .events = session.take_events_of_failure()});
  }
  games::TranscriptWriter writer(config, {}, viewer);
  for (const Step& step : steps) writer.add(step, session);
  result.transcript = result.error.empty() ? writer.finish(session) : writer.text();
  return result;
}

}  // namespace muster
