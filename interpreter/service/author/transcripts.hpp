// Making a transcript by letting bots play, and playing one again.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "service/campaign_choice.hpp"
#include "service/context.hpp"
#include "service/error.hpp"
#include "service/visit.hpp"

namespace muster::service {

struct RunRequest {
  CampaignChoice campaign;
  Reader reader;
  BotGame game;
  std::uint64_t seed = 1;
  std::uint64_t number = 1;  ///< which game of a study with that seed
};

struct BotsRun {
  std::string transcript;  ///< ends with the standings, or where a rule failed
  std::optional<Error> failure;
};

BotsRun run_bots(const Context& context, const RunRequest& request);

struct ReplayRequest {
  std::string path;
  std::optional<std::string> into;  ///< a game file to create, if it comes out the same or is updated
  bool update = false;              ///< rewrite it, unless one of its inputs is refused
};

struct Replayed {
  std::string path;
  bool is_same = false;
  bool is_updated = false;
  int line = 0;  ///< the first that differs, from 1; 0 if none does
  std::string expected;
  std::string actual;
  std::string error;  ///< why it could not be read, or an input was refused
};

Response<Replayed> replay(const Context& context, const ReplayRequest& request);

}  // namespace muster::service
