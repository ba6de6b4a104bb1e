// From a request's campaign and typed expressions to compiled rules, and from its files to text.
#pragma once

#include <memory>

#include "game/play/config.hpp"
#include "service/campaign_choice.hpp"
#include "service/context.hpp"
#include "service/error.hpp"

namespace muster::service {

CampaignPath path_of(const Context& context, const CampaignChoice& choice);

/// Diagnostics that point into these rules.
Problems problems_in(const Rules& rules, std::vector<Diagnostic> diagnostics);

/// Rules that can be run. Otherwise throws a GameError with their errors and warnings.
Rules open_campaign(const CampaignPath& path, const CompileOptions& options = {});

/// Throws an Error that anyone may read, as a mistake in typed text does not depend on the state of a game.
std::shared_ptr<const Overlay> compile_typed(const Campaign& campaign, const std::string& text, Snippet kind);

/// Whether it lies in what the campaign takes from the bundled `common/` or `library/`.
bool is_from_library(const Sources& sources, Span span);

/// With a bot in every seat.
GameConfig config_of(const Program& program, const BotGame& game);

/// One for each bot whose weights or guesses do not fit the rules, since it would otherwise just play badly.
Warnings misfit_bots(const Program& program);

/// For a seat that was given to the usual bot: one if the rules have none, since `Random` then plays it.
Warnings missing_bot(const Program& program);

/// Of such a game, as a simulation plays it: nobody listens, and there is no umpire.
Engine simulated_engine(const Program& program, GameConfig config);

/// Its bytes, with a warning if their encoding will be a guess.
std::string read_text_file(const std::string& path, Warnings& warnings);

}  // namespace muster::service
