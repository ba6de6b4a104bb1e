// Checking a game's dice from its transcript, as any player can.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "service/context.hpp"
#include "service/response.hpp"

namespace muster::service {

struct VerifyRequest {
  std::string transcript;                 ///< its path
  std::optional<std::string> commitment;  ///< from a report
};

/// Something that the umpire did, and that the seed does not account for.
struct Intervention {
  std::string kind;  ///< "decree", "correction", "reroll", "amendment", "dice" or "rules"
  std::string text;
};

struct Verified {
  std::string commitment;    ///< that the transcript's seed and salt come to
  std::string fault;         ///< why the check fails; empty if it passes
  bool is_compared = false;  ///< with a commitment from a report
  bool is_over = false;
  std::vector<Intervention> interventions;
};

Response<Verified> verify(const Context& context, const VerifyRequest& request);

}  // namespace muster::service
