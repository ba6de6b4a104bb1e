#include "service/umpire/records.hpp"

#include "game/transcript/transcript.hpp"
#include "publish/view/accounts.hpp"
#include "service/internal/transaction.hpp"
#include "service/internal/views.hpp"

namespace muster::service {
namespace {

Steps steps_since(Game& game, const RecordRequest& request) {
  require_reached(game.session(), request.since);
  return game.history(request.since.value_or(0));
}

LedgerEntry ledger_entry(const Event& event, Viewer viewer) {
  const Payment& payment = *event.as<Payment>();
  return {.turn = event.turn,
          .phase = event.phase,
          .holder = payment.holder.name.to(viewer),
          .resource = spaced(payment.resource),
          .amount = payment.amount,
          .balance = payment.balance,
          .reason = payment.reason.to(viewer),
          .other = payment.other.to(viewer),
          .rule = event.rule.to(viewer)};
}

}  // namespace

Response<History> history(Context& context, const Visit& visit, const RecordRequest& request) {
  return transact(context, visit, Access::read, [&](Transaction& transaction) {
    return History{records_of(steps_since(transaction.game(), request), transaction.viewer())};
  });
}

Response<Ledger> ledger(Context& context, const Visit& visit, const RecordRequest& request) {
  return transact(context, visit, Access::read, [&](Transaction& transaction) {
    const Viewer viewer = transaction.viewer();
    std::vector<Event> payments;
    for (Step& step : steps_since(transaction.game(), request)) {
      for (Event& event : step.events) {
        if (event.as<Payment>() != nullptr && includes(event.audience, viewer))
          payments.push_back(std::move(event));
      }
    }
    Ledger ledger{.table = ledger_table(payments, viewer)};
    for (const Event& event : payments) ledger.payments.push_back(ledger_entry(event, viewer));
    return ledger;
  });
}

Response<Transcript> transcript(Context& context, const Visit& visit, const TranscriptRequest& request) {
  return transact(context, visit, Access::read, [&](Transaction& transaction) {
    Game& game = transaction.game();
    Transcript transcript{transcript_of(game, context.library, transaction.viewer())};
    if (request.with_news)
      transcript.news = news_of(game.session(), game.history(), transaction.viewer(), Detail::everything);
    return transcript;
  });
}

}  // namespace muster::service
