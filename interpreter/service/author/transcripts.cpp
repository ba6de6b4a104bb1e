#include "service/author/transcripts.hpp"

#include "game/store/campaign_location.hpp"
#include "game/transcript/transcript.hpp"
#include "service/file_types.hpp"
#include "service/internal/loading.hpp"
#include "service/internal/transaction.hpp"
#include "service/internal/wording.hpp"

namespace muster::service {

BotsRun run_bots(const Context& context, const RunRequest& request) {
  return answering(known_viewer(request.reader), [&] {
    const CampaignPath path = path_of(context, request.campaign);
    const Rules rules = open_campaign(path);
    GameConfig config = config_of(rules->program(), request.game);
    config.seed = request.seed;
    config.simulated = request.number;
    name_campaign(config, path);
    Session unplayed(rules, config);
    const Viewer viewer = find_viewer(unplayed, request.reader);

    Playthrough game = play_through(rules, config, viewer);
    BotsRun run{std::move(game.transcript)};
    if (!game.error.empty())
      run.failure = worded_for(viewer, GameError(Error::Kind::rules, game.error), nullptr);
    return run;
  });
}

Response<Replayed> replay(const Context& context, const ReplayRequest& request) {
  if (request.into) require_fitting_name(*request.into, FileType::game);
  Replay result;
  try {
    result = replay_file(
        request.path,
        {.library = context.library, .into = request.into.value_or(""), .update = request.update});
  } catch (const std::runtime_error& error) {
    result.error = error.what();
  }
  return {{request.path, result.same(), result.updated, result.line, result.expected, result.actual,
           result.error},
          warnings_of(result.warnings)};
}

}  // namespace muster::service
