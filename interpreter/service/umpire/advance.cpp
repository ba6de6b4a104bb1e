#include "service/umpire/advance.hpp"

#include <algorithm>
#include <iterator>

#include "game/store/campaign_location.hpp"
#include "service/file_types.hpp"
#include "service/internal/loading.hpp"
#include "service/internal/real_dates.hpp"
#include "service/internal/saved_sheets.hpp"
#include "service/internal/transaction.hpp"
#include "service/internal/views.hpp"
#include "support/digest.hpp"
#include "support/platform/process.hpp"

namespace muster::service {
namespace {

std::vector<Viewer> sides_to_stand_in_for(Session& session, const std::vector<std::string>& names) {
  std::vector<Viewer> sides;
  for (const std::string& name : names) sides.push_back(session.find_side(name));
  if (!sides.empty()) return sides;
  for (const SideId side : session.state().sides()) sides.emplace_back(side);
  return sides;
}

std::string salt_of(const NewGame& request) {
  constexpr std::size_t longest = 64;
  std::string salt = request.salt.value_or(random_token());
  if (salt.empty() || salt.size() > longest ||
      salt.find_first_not_of("0123456789abcdef") != std::string::npos)
    throw Error("a salt is up to 64 figures and letters from a to f");
  return salt;
}

Advanced commit_steps(Transaction& transaction, const Steps& steps, Detail detail) {
  transaction.commit();
  Session& session = transaction.session();
  return {progress_of(transaction), news_of(session, steps, transaction.viewer(), detail)};
}

}  // namespace

Response<Advanced> start_game(Context& context, const Visit& visit, const NewGame& request) {
  Transaction transaction(context, visit);
  return transaction.respond([&] {
    require_fitting_name(visit.game, FileType::game);
    const CampaignPath path = path_of(context, request.campaign);
    const Rules rules = open_campaign(path);
    std::ranges::copy(misfit_bots(rules->program()), std::back_inserter(transaction.warnings()));
    if (std::ranges::any_of(request.bots,
                            [](const std::string& bot) { return bot.find('=') == std::string::npos; }))
      std::ranges::copy(missing_bot(rules->program()), std::back_inserter(transaction.warnings()));
    GameConfig config{.settings = request.settings,
                      .seats = choose_seats(rules->program(), request.players, request.bots),
                      .seed = request.seed ? *request.seed : platform::random_number(),
                      .salt = salt_of(request),
                      .manual_dice = request.manual_dice};
    name_campaign(config, path);
    transaction.create(rules, std::move(config));
    keep_date(transaction.game());
    const Steps steps = transaction.game().advance();
    transaction.identify_reader();
    return commit_steps(transaction, steps, request.detail);
  });
}

Response<Advanced> advance(Context& context, const Visit& visit, const AdvanceRequest& request) {
  try {
    return transact(context, visit, access_to_change(request.dry_run), [&](Transaction& transaction) {
      Advance how{.step = request.one_phase, .turns = request.turns};
      if (request.defaults) how.defaults = sides_to_stand_in_for(transaction.session(), *request.defaults);
      return commit_steps(transaction, advance_with_saved(transaction.game(), how), request.detail);
    });
  } catch (Error& error) {
    if (error.kind == Error::Kind::rules && error.hint.empty()) error.hint = way_past_failed_rule;
    throw;
  }
}

}  // namespace muster::service
