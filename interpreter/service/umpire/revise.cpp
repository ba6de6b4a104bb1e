#include "service/umpire/revise.hpp"

#include "service/internal/amended_rules.hpp"
#include "service/internal/saved_sheets.hpp"
#include "service/internal/transaction.hpp"
#include "service/internal/views.hpp"
#include "service/internal/wording.hpp"
#include "support/text.hpp"

namespace muster::service {
namespace {

ChangedReport changed_report(Session& session, const ChangedNews& news) {
  const auto told = [&](const std::vector<Event>& events) {
    return news_of(session, Steps{{.events = events}}, news.viewer, Detail::everything);
  };
  return {news.viewer == the_public ? "" : session.side_name(news.viewer), told(news.withdrawn),
          told(news.added)};
}

Revised commit_revision(Transaction& transaction, const Revision& revision) {
  SavedSheets(transaction.game()).reopen_later_ones();
  transaction.commit();
  Session& session = transaction.session();
  const Viewer viewer = transaction.viewer();
  Revised revised{progress_of(transaction), records_of(revision.removed, viewer),
                  records_of(revision.added, viewer)};
  for (const RejectedInput& rejected : revision.rejected) {
    if (!rejected.step.shown_to(viewer)) continue;
    revised.left_out_inputs.push_back({record_of(rejected.step, viewer),
                                       worded_for(viewer, rejected.reason, &transaction.finder()).what()});
  }
  for (const ChangedNews& news : revision.news) {
    if (viewer == the_umpire || viewer == news.viewer)
      revised.changed.push_back(changed_report(session, news));
  }
  return revised;
}

}  // namespace

Response<Revised> undo(Context& context, const Visit& visit, const UndoRequest& request) {
  return transact(context, visit, access_to_change(request.dry_run), [&](Transaction& transaction) {
    Game& game = transaction.game();
    const Revision revision = request.to_turn ? game.undo_to_turn(*request.to_turn) : game.undo();
    if (request.reroll) game.reroll();
    return commit_revision(transaction, revision);
  });
}

Response<Revised> redo(Context& context, const Visit& visit, const RedoRequest& request) {
  return transact(context, visit, access_to_change(request.dry_run), [&](Transaction& transaction) {
    return commit_revision(transaction, transaction.game().redo());
  });
}

Response<Revised> correct(Context& context, const Visit& visit, const CorrectRequest& request) {
  if (request.text && trimmed(*request.text).empty())
    throw Error("the new text is empty", "--strike leaves an input out altogether.");
  return transact(context, visit, access_to_change(request.dry_run), [&](Transaction& transaction) {
    try {
      Game& game = transaction.game();
      Revision revision;
      SavedSheets(game).keep_closed_through(
          [&] { revision = game.correct(request.number, request.text.value_or("")); });
      return commit_revision(transaction, revision);
    } catch (const GameError& error) {
      // Even how many inputs there are, or of what sort one is, is for the umpire alone.
      if (error.kind() == Error::Kind::request) throw GameError(error.kind(), error.what(), only_umpire);
      throw;
    }
  });
}

Response<Revised> accept(Context& context, const Visit& visit, const AcceptRequest& request) {
  return transact(context, visit, access_to_change(request.dry_run), [&](Transaction& transaction) {
    return commit_revision(transaction, transaction.game().accept());
  });
}

Response<Amended> amend(Context& context, const Visit& visit, const AmendRequest& request) {
  return transact(context, visit, access_to_change(request.dry_run), [&](Transaction& transaction) {
    const Amendment amendment{amended_rules(transaction, context.library, request), request.settings,
                              request.renames};
    std::vector<std::string> changes =
        changes_from(transaction.session().coming_rules()->rules().bundle, amendment);
    if (transaction.viewer() != the_umpire) changes.clear();
    const bool from_this_turn = request.now || transaction.session().at_turn_start();
    return Amended{commit_revision(transaction, transaction.game().amend(amendment, request.now)),
                   from_this_turn, std::move(changes)};
  });
}

}  // namespace muster::service
