#include "service/internal/post/deadlines.hpp"

#include <fmt/core.h>

#include "support/platform/clock.hpp"
#include "support/text.hpp"

namespace muster::service {

void note_deadline(Transaction& transaction, const std::string& when) {
  if (transaction.session().over()) throw Error("the game is over");
  const std::optional<std::int64_t> time = platform::parse_time(trimmed(when));
  if (!time && fold_text(when) != "none") {
    throw Error(fmt::format("\"{}\" is not a date and time", when),
                "Write it as 2027-01-08 18:00, in this computer's time zone, or write none.");
  }
  if (time && *time < platform::time_now())
    transaction.warnings().push_back({"that deadline has already passed"});
  transaction.game().logbook().set_deadline(transaction.session().turn(), time);
}

std::string deadline_text(Game& game) {
  const std::optional<std::int64_t> time = game.logbook().deadline(game.session().turn());
  return time && !game.session().over() ? platform::full_time_text(*time) : "";
}

}  // namespace muster::service
