#include "service/umpire/desk.hpp"

#include "service/internal/round.hpp"
#include "service/internal/transaction.hpp"
#include "service/internal/views.hpp"
#include "service/umpire/advance.hpp"

namespace muster::service {
namespace {

std::vector<Input> inputs_in(Transaction& transaction, const std::string& line) {
  if (line.empty()) return {};
  Session& session = transaction.session();
  if (transaction.viewer() == the_umpire) return read_round(session, line);
  try {
    return read_round_for_all(session, line);
  } catch (const std::runtime_error&) {
    Error error("that line is refused, for a reason that may be a secret", {}, Error::Kind::refused);
    error.is_withheld = true;
    throw std::move(error);
  }
}

/// A rule that fails must not cost the umpire his answers, so the advance is tried on a copy first.
std::optional<Error> advance_if_ready(Transaction& transaction, Steps& steps) {
  if (transaction.session().over() || !transaction.game().difference().empty()) return std::nullopt;
  try {
    Session(transaction.session()).advance({}, [](const Step& /*step*/) {});
  } catch (const GameError&) {
    Error failure = transaction.current_error();
    failure.hint = way_past_failed_rule;
    return failure;
  }
  for (Step& step : transaction.game().advance()) steps.push_back(std::move(step));
  return std::nullopt;
}

}  // namespace

Response<LineTaken> take_line(Context& context, const Visit& visit, const LineRequest& request) {
  return transact(context, visit, Access::write, [&](Transaction& transaction) {
    Steps steps;
    for (const Input& input : inputs_in(transaction, request.line))
      steps.push_back(transaction.game().apply(input));
    std::optional<Error> failure = advance_if_ready(transaction, steps);
    if (!steps.empty()) transaction.commit();
    return LineTaken{!steps.empty(),
                     news_of(transaction.session(), steps, transaction.viewer(), request.detail),
                     std::move(failure)};
  });
}

Response<std::vector<std::string>> complete_line(Context& context, const Visit& visit,
                                                 const std::string& typed) {
  return transact(context, visit, Access::read, [&](Transaction& transaction) {
    return transaction.viewer() == the_umpire ? complete_round(transaction.session(), typed)
                                              : std::vector<std::string>();
  });
}

}  // namespace muster::service
