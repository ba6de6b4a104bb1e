// How a request names rules on disk, and a game that bots play by them.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace muster::service {

struct CampaignChoice {
  std::string name;                      ///< a bundled name, a folder or a .rules file
  std::vector<std::string> house_rules;  ///< files to lay on top
};

struct BotGame {
  std::optional<int> players;         ///< or else the campaign's usual number
  std::vector<std::string> bots;      ///< "BOT" or "SIDE=BOT"
  std::vector<std::string> settings;  ///< "years=5"
};

}  // namespace muster::service
