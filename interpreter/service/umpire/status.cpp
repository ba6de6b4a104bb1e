#include "service/umpire/status.hpp"

#include <algorithm>

#include "publish/view/overview.hpp"
#include "service/internal/post/deadlines.hpp"
#include "service/internal/post/people.hpp"
#include "service/internal/saved_sheets.hpp"
#include "service/internal/transaction.hpp"
#include "service/internal/views.hpp"
#include "support/platform/clock.hpp"
#include "support/text.hpp"

namespace muster::service {
namespace {

std::vector<std::string> unfinished_lines(Game& game, SideId side) {
  SavedSheets saved(game);
  std::vector<std::string> lines;
  for (const Person& who : people_of(game.session(), side)) {
    const std::optional<SavedSheet> sheet = saved.of(who);
    if (!sheet || sheet->state != SavedSheet::State::unfinished) continue;
    for (const std::string_view line : split(sheet->text, "\n")) {
      if (!trimmed(line).empty()) lines.emplace_back(trimmed(line));
    }
  }
  return lines;
}

SeatStatus seat_status(Transaction& transaction, SideId side, const Progress& progress) {
  Session session = SavedSheets(transaction.game()).with_finished(side);
  const Viewer viewer = transaction.viewer();
  const Seat& seat = session.state().seats.at(side);
  SeatStatus status{.side = session.side_name(side)};
  if (seat.holder == person) {
    status.player = seat.player;
  } else {
    status.bot = bot_name(session.program(), seat.holder);
  }
  const bool is_told_all = viewer == the_umpire || viewer == side;
  if (is_told_all) status.held = session.held_orders(side).lines(session.state());
  if (is_told_all) status.unfinished = unfinished_lines(transaction.game(), side);
  if (!is_told_all && !progress.is_umpires) return status;

  const auto is_past = [&](std::int64_t time) { return progress.deadline && time > *progress.deadline; };
  for (const Arrival& sheet : transaction.game().logbook().sheets_of(side, session.turn())) {
    // A later sheet may be an answer, and so tell that the side was asked.
    if (is_told_all || status.sheets.empty())
      status.sheets.push_back({sheet.author, sheet.time, is_past(sheet.time)});
  }
  status.is_late =
      is_past(platform::time_now()) && std::ranges::count(progress.waiting, status.side, &Awaited::side) > 0;
  return status;
}

Status status_of(Transaction& transaction) {
  State& state = transaction.session().state();
  const Viewer viewer = transaction.viewer();
  Status status{.progress = progress_of(transaction), .due_table = effects_table(state, viewer)};
  for (const SideId side : state.sides())
    status.seats.push_back(seat_status(transaction, side, status.progress));
  for (const Due& due : effects_due(state, viewer))
    status.due.push_back(
        {due.effect, due.on, due.last_turn == none ? std::nullopt : std::optional(due.last_turn)});
  return status;
}

}  // namespace

Response<Progress> progress(Context& context, const Visit& visit) {
  return transact(context, visit, Access::read, progress_of);
}

Response<Status> status(Context& context, const Visit& visit) {
  return transact(context, visit, Access::read, status_of);
}

Response<Status> set_deadline(Context& context, const Visit& visit, const std::string& when) {
  return transact(context, visit, Access::write, [&](Transaction& transaction) {
    note_deadline(transaction, when);
    transaction.commit();
    return status_of(transaction);
  });
}

Response<Progress> play_as_umpire(Context& context, const Visit& visit,
                                  const std::optional<std::string>& side) {
  return transact(context, visit, Access::write, [&](Transaction& transaction) {
    transaction.game().logbook().set_umpires_side(side ? player_side(transaction.session(), *side) : absent);
    transaction.commit();
    transaction.identify_reader();
    return progress_of(transaction);
  });
}

}  // namespace muster::service
