// Where a game's rules are on disk, and how far a game file or a transcript is trusted to say so.
#pragma once

#include <string>

#include "game/play/config.hpp"

namespace muster {

/// Records where the rules are, in a form that does not depend on the working directory, nor on where
/// the bundled campaigns are.
void name_campaign(GameConfig& config, const CampaignPath& path);
/// The way back. The configuration may be a stranger's, so it leads only into the library, and the folder or
/// campaign that it is kept in. A campaign that is not there is left empty, and the overlays end before the
/// first that is not.
CampaignPath find_campaign(const GameConfig& config, const std::string& library);

/// Why that left something out, for a message; or empty.
std::string out_of_reach(const GameConfig& config, const CampaignPath& found);
/// As much of it as can be read, whatever its mistakes.
Bundle rules_within_reach(const CampaignPath& found);

}  // namespace muster
