#include "service/internal/real_dates.hpp"

#include "program/dates.hpp"
#include "support/platform/clock.hpp"

namespace muster::service {
namespace {

Word local_date() {
  const std::string now = platform::local_time_text(platform::time_now());
  return parse_date(now.substr(0, now.find(' '))).value_or(none);
}

}  // namespace

bool is_behind_the_date(Session& session) {
  return session.program().reads_today && !session.over() && session.state().today < local_date();
}

void keep_date(Game& game) {
  if (is_behind_the_date(game.session())) game.apply({input::Today{local_date()}});
}

}  // namespace muster::service
