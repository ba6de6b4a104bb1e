// Whole documents about a game, each for one viewer: a side, the public or the umpire. All may throw the
// RuleError of a `report` or `map` declaration that fails.
#pragma once

#include <optional>

#include "game/store/game.hpp"
#include "publish/document/document.hpp"

namespace muster {

struct ReportOptions {
  Viewer viewer;
  bool with_map = false;
  /// For a newcomer: it opens with the campaign in brief, and its news is only the headlines.
  bool catch_up = false;
  std::string deadline;       ///< in words; empty if the turn has none
  bool invites_reply = true;  ///< it has the open questions and a sheet to fill in
};

/// "TITLE: report for SIDE"
std::string report_title(Session& session, Viewer viewer);
std::string deadline_sentence(const std::string& deadline);

/// The present state, and the news in `steps`.
Document game_report(Session& session, std::span<const Step> steps, const ReportOptions& options);

/// What a report covers unless it is told otherwise: from the last earlier turn in which orders were
/// taken, so that a player sees what came of them. That is public, and so the same for every viewer.
Steps recent_steps(Game& game);

/// With the latest marks that were made in `steps`. Nothing if the campaign has no places.
std::optional<Picture> map_picture(Session& session, Viewer viewer, std::span<const Step> steps);

/// The whole game: the standings, a chart of the scores, and each turn's headlines with the map at its end.
Document chronicle(Game& game, Viewer viewer, bool with_pictures);

}  // namespace muster
