#include "service/umpire/status.hpp"

#include "publish/view/overview.hpp"
#include "service/internal/transaction.hpp"
#include "service/internal/views.hpp"

namespace muster::service {
namespace {

SeatStatus seat_status(Session& session, SideId side, Viewer viewer) {
  const Seat& seat = session.state().seats.at(side);
  SeatStatus status{.side = session.side_name(side)};
  if (seat.holder == person) {
    status.player = seat.player;
  } else {
    status.bot = bot_name(session.program(), seat.holder);
  }
  if (viewer == the_umpire || viewer == side) status.held = session.held_orders(side).lines();
  return status;
}

}  // namespace

Response<Progress> progress(Context& context, const Visit& visit) {
  return transact(context, visit, Access::read, [](Transaction& transaction) {
    return progress_of(transaction.session(), transaction.viewer());
  });
}

Response<Status> status(Context& context, const Visit& visit) {
  return transact(context, visit, Access::read, [](Transaction& transaction) {
    Session& session = transaction.session();
    const Viewer viewer = transaction.viewer();
    Status status{.progress = progress_of(session, viewer),
                  .due_table = effects_table(session.state(), viewer)};
    for (const SideId side : session.state().sides())
      status.seats.push_back(seat_status(session, side, viewer));
    for (const Due& due : effects_due(session.state(), viewer))
      status.due.push_back(
          {due.effect, due.on, due.last_turn == none ? std::nullopt : std::optional(due.last_turn)});
    return status;
  });
}

}  // namespace muster::service
