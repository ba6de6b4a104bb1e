// Training a bot for a campaign, and writing it as a file of house rules.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "publish/document/document.hpp"
#include "service/campaign_choice.hpp"
#include "service/context.hpp"
#include "service/response.hpp"

namespace muster::service {

struct TrainingRequest {
  CampaignChoice campaign;
  BotGame game;                        ///< with no bots
  std::optional<std::string> against;  ///< the bot to learn from and play; or else the campaign's usual one
  std::string out;
  std::uint64_t seed = 1;
  std::optional<std::uint64_t> games;  ///< or else it goes by the clock
  double seconds = 0;
  std::uint64_t test_games = 0;  ///< against each opponent
  unsigned jobs = 1;
  /// If set, it is called after each game, from one thread at a time, with what is being done and the share
  /// of it that is. False ends the work there, and the best bot so far is written.
  std::function<bool(const std::string&, double)> goes_on;
};

struct Training {
  Document document;
  std::string json;
};

Response<Training> train(const Context& context, const TrainingRequest& request);

}  // namespace muster::service
