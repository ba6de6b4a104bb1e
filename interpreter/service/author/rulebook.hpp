// Documents made from a campaign's rules.
#pragma once

#include <string>
#include <vector>

#include "publish/document/document.hpp"
#include "service/campaign_choice.hpp"
#include "service/context.hpp"
#include "service/response.hpp"

namespace muster::service {

struct RulebookRequest {
  Format format = Format::markdown;
  bool is_quick = false;  ///< the quick reference, and not the whole book
};

/// `game` gives the settings and the number of players.
Document make_rulebook(const Context& context, const CampaignChoice& campaign, const BotGame& game,
                       const RulebookRequest& request);
/// Under the rules and settings that the game has now. It tells nothing of what has happened in it.
Response<Document> games_rulebook(Context& context, const std::string& game, const RulebookRequest& request);

/// Whether the path is of a game's file, and not of rules.
bool names_a_game(const std::string& path);

/// A `@ruling` or `@supplied`.
struct ListedRuling {
  FilePlace place;
  bool is_supplied = false;
  std::string text;
  std::string subject;
  std::string rule;
};

struct Rulings {
  std::vector<ListedRuling> list;
  Document document;  ///< the same, for people
};

Rulings list_rulings(const Context& context, const CampaignChoice& campaign);

}  // namespace muster::service
