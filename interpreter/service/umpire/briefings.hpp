// Pages to take to the table.
#pragma once

#include "service/umpire/reports.hpp"

namespace muster::service {

struct BriefingRequest {
  std::optional<std::string> request;  ///< just this one, which for the umpire may be anyone's
  bool shared = false;                 ///< for the umpire to hand out: only what all who fight are told
};

/// A page for each of the reader's open questions, and for each battle that he is briefed for.
Response<Document> brief(Context& context, const Visit& visit, const BriefingRequest& request);

/// Writes the briefing of each side that has one, and the shared one.
Response<WrittenFiles> write_briefings(Context& context, const Visit& visit, const std::string& folder,
                                       Format format);

}  // namespace muster::service
