#include "service/umpire/inputs.hpp"

#include <algorithm>
#include <iterator>

#include "service/internal/going_on.hpp"
#include "service/internal/later_word.hpp"
#include "service/internal/link_holders.hpp"
#include "service/internal/loading.hpp"
#include "service/internal/transaction.hpp"
#include "service/internal/views.hpp"
#include "support/text.hpp"

namespace muster::service {
namespace {

Applied commit_input(Transaction& transaction, const Input& input) {
  Steps steps{apply_over_saved(transaction.game(), input).step};
  const std::size_t given = steps.size();
  if (!input.is<input::Dice>()) run_arrivals(transaction, steps);
  transaction.commit();
  Session& session = transaction.session();
  const Viewer viewer = transaction.viewer();
  return {progress_of(transaction), records_of(std::span(steps).first(given), viewer),
          news_of(session, steps, viewer, Detail::everything)};
}

/// One that is in the game; or a free seat, by its name or as "new".
SideId side_to_seat(Session& session, const std::string& name) {
  const std::vector<SideId> free = session.free_seats();
  const Program& program = session.program();
  if (side_called(session, name)) return player_side(session, name);
  for (const SideId side : free) {
    const Thing& thing = program.things[program.seating.things[side]];
    if (fold_text(name) == fold_text(thing.name) || fold_text(name) == fold_text(thing.shown)) return side;
  }
  if (fold_text(name) != "new") return player_side(session, name);
  if (free.empty())
    throw Error("every side in the rules' data has been taken", "Amend the rules with data for another.");
  return free.front();
}

input::Seat::Holder holder_of(const SeatRequest& request) {
  switch (request.holder) {
    case SeatRequest::Holder::player: return input::Seat::Holder::player;
    case SeatRequest::Holder::bot: return input::Seat::Holder::bot;
    case SeatRequest::Holder::umpire: break;
  }
  return input::Seat::Holder::umpire;
}

}  // namespace

Response<Applied> answer(Context& context, const Visit& visit, const AnswerRequest& request) {
  return transact(context, visit, Access::write, [&](Transaction& transaction) {
    Session& session = transaction.session();
    transaction.require_right_to_act_for(side_called(session, request.request).value_or(the_umpire),
                                         "a side answers only for itself, by its name");
    return commit_input(transaction,
                        session.answer_input(session.find_request(request.request).id, request.text));
  });
}

Response<Applied> decree(Context& context, const Visit& visit, const DecreeRequest& request) {
  return transact(context, visit, access_to_change(request.dry_run), [&](Transaction& transaction) {
    return commit_input(transaction, {input::Decree{request.reason, request.statement}});
  });
}

Response<Applied> seat(Context& context, const Visit& visit, const SeatRequest& request) {
  return transact(context, visit, Access::write, [&](Transaction& transaction) {
    const SideId side = side_to_seat(transaction.session(), request.side);
    const std::string& present = transaction.session().state().seats[side].player;
    if (request.shares && present.empty())
      throw Error("that side has no player to share it with", "Name one with --player.");
    Applied applied = commit_input(
        transaction,
        {input::Seat{holder_of(request), request.shares ? present + '+' + request.name : request.name},
         side});
    if (request.holder == SeatRequest::Holder::bot && request.name.empty())
      std::ranges::copy(missing_bot(transaction.session().program()),
                        std::back_inserter(transaction.warnings()));
    try {
      if (std::optional<PrivateFile> file = PrivateFile::open(transaction.session().config()))
        forget_departed(transaction.session(), *file);
    } catch (const GameError& error) {
      transaction.warnings().push_back({error.what()});
    }
    return applied;
  });
}

Response<Applied> choose_dice(Context& context, const Visit& visit, const DiceRequest& request) {
  return transact(context, visit, Access::write, [&](Transaction& transaction) {
    return commit_input(transaction, {input::Dice{request.manual, request.names}});
  });
}

}  // namespace muster::service
