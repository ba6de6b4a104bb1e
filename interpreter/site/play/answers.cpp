// Answers go into the game at once, and can be changed until the rules go on.
#include <fmt/core.h>

#include "service/internal/later_word.hpp"
#include "site/internal/requests.hpp"
#include "site/upkeep/running.hpp"
#include "site/use_cases.hpp"

namespace muster::site {
namespace {

constexpr std::int64_t most_answers_in_a_turn = 500;

}  // namespace

std::string answer(Served& served, const Call& call) {
  return compact(served.change(call, [&](service::Transaction& transaction) {
    Game& game = transaction.game();
    const Steps steps = game.history(game.session().turn());
    const int id = question_named(game.session(), steps, call).id;
    const std::int64_t given = answers_given(steps, call.viewer());
    call.require_revision(given);
    if (call.role == Role::player && given >= most_answers_in_a_turn)
      refuse(fmt::format("A side may answer {} times in a turn at most. Tell the umpire.",
                         most_answers_in_a_turn));
    service::apply_over_saved(game, game.session().answer_input(id, call.text("text")));
    call.role == Role::umpire ? go_on_unless_orders_are_wanted(transaction)
                              : go_on_if_allowed(served, transaction);
    transaction.commit();
    return Json::object();
  }));
}

}  // namespace muster::site
