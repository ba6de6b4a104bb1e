#include "service/author/odds.hpp"

#include <algorithm>

#include "analysis/odds/odds.hpp"
#include "game/play/failures.hpp"
#include "service/internal/loading.hpp"
#include "service/internal/transaction.hpp"
#include "service/internal/wording.hpp"

namespace muster::service {
namespace {

Fraction fraction_of(const mpq_class& number) {
  return {number.get_str(), number.get_d(), percentage(number)};
}

Value outcome_value(const Outcome& outcome, const Type& type) {
  if (type.is_boxed()) return {outcome.shown};
  if (outcome.value == none) return {};
  if (type.is(Tag::integer)) return {outcome.value};
  return type.is(Tag::boolean) ? Value{outcome.value != 0} : Value{outcome.shown};
}

Chances chances_of(const Campaign& campaign, const Engine& engine, const OddsRequest& request) {
  const auto overlay = compile_typed(campaign, request.expression, Snippet::chance);
  const auto cap = static_cast<std::size_t>(request.max_positions.value_or(usual_position_cap));
  const Odds found = games::under_rules(overlay->program, [&] { return exact_odds(engine, overlay, cap); });

  Chances chances{.unresolved = fraction_of(found.unresolved),
                  .endless = fraction_of(found.endless),
                  .positions = found.positions,
                  .obstacle = std::string(found.met_random_default ? random_default_advice : "")};
  if (found.mean) chances.mean = {found.mean->get_str(), found.mean->get_d()};
  mpq_class highest;
  for (const Outcome& outcome : found.outcomes) highest = std::max(highest, outcome.probability);
  for (const Outcome& outcome : found.outcomes) {
    chances.outcomes.push_back({outcome_value(outcome, *overlay->result_type()), outcome.shown,
                                fraction_of(outcome.probability),
                                mpq_class(outcome.probability / highest).get_d()});
  }
  return chances;
}

}  // namespace

Chances odds(const Context& context, const CampaignChoice& campaign, const BotGame& game,
             const OddsRequest& request) {
  return answering(the_umpire, [&] {
    const Rules rules = open_campaign(path_of(context, campaign));
    Engine engine = make_engine(rules->program(), config_of(rules->program(), game));
    engine.skip_to_turn(1);
    return chances_of(*rules, engine, request);
  });
}

Response<Chances> umpires_odds(Context& context, const std::string& game, const OddsRequest& request) {
  return transact(context, {game, the_umpire}, Access::read, [&](Transaction& transaction) {
    return chances_of(*transaction.session().rules(), transaction.session().engine(), request);
  });
}

}  // namespace muster::service
