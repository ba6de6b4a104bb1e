// From the arguments that several commands share to the parts of a request.
#pragma once

#include "front/cli/command.hpp"
#include "service/campaign_choice.hpp"
#include "service/umpire/news.hpp"
#include "service/visit.hpp"

namespace muster {

/// The umpire, unless --as or --public says otherwise.
service::Reader reader_of(const Arguments& arguments);
/// GAME, and the reader.
service::Visit visit_of(const Arguments& arguments);

/// CAMPAIGN and --with.
service::CampaignChoice campaign_of(const Arguments& arguments);
/// --players, --bot and --set.
service::BotGame bot_game_of(const Arguments& arguments);
/// --jobs, or else one for each core.
unsigned jobs_of(const Arguments& arguments);
/// For a command that takes a campaign or a game, when it was given a game.
void refuse_changed_rules(const Arguments& arguments);

/// The story, unless --verbose or --json asks for everything.
service::Detail detail_of(const Arguments& arguments);

}  // namespace muster
