// Lines of answers, as an umpire types them at the table. Each answer may start with whose it is, as a side,
// a player or a request's id, and commas part them: "Ann 3, Bob 0". The name can be left out when only one
// speaker is awaited.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "service/context.hpp"
#include "service/error.hpp"
#include "service/umpire/news.hpp"
#include "service/visit.hpp"

namespace muster::service {

struct LineRequest {
  std::string line;  ///< if it is empty, the game only advances
  Detail detail = Detail::everything;
};

struct LineTaken {
  bool changed_game = false;
  News news;
  std::optional<Error> failure;  ///< of a rule, as the game advanced; the answers are kept all the same
};

/// Takes all of the line's answers or none, and advances as far as they allow, in one step for `undo`. So
/// that a refusal does not show who is asked, a line for any reader but the umpire may also answer for sides
/// that are not, and those answers are passed over.
Response<LineTaken> take_line(Context& context, const Visit& visit, const LineRequest& request);

/// Whole lines that carry the last answer of `typed` on by a word. Only the umpire gets any.
Response<std::vector<std::string>> complete_line(Context& context, const Visit& visit,
                                                 const std::string& typed);

}  // namespace muster::service
