#include "service/umpire/desk.hpp"

#include "service/internal/going_on.hpp"
#include "service/internal/later_word.hpp"
#include "service/internal/round.hpp"
#include "service/internal/transaction.hpp"
#include "service/internal/views.hpp"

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

}  // namespace

Response<LineTaken> take_line(Context& context, const Visit& visit, const LineRequest& request) {
  return transact(context, visit, Access::write, [&](Transaction& transaction) {
    Steps steps;
    for (const Input& input : inputs_in(transaction, request.line))
      steps.push_back(apply_over_saved(transaction.game(), input).step);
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
