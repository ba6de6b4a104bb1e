#include "front/web/router.hpp"
#include "site/use_cases.hpp"

namespace muster::web {

const std::vector<Route>& routes() {
  using enum site::Role;
  static const std::vector<Route> all = {
      {"GET", "/api/view", {player, umpire, onlooker}, site::view},
      {"GET", "/api/report", {player, umpire, onlooker}, site::report},
      {"GET", "/api/rules", {player, umpire, onlooker}, site::rules},
      {"GET", "/api/picture", {player, umpire, onlooker}, site::picture},
      {"POST", "/api/choices", {player, umpire}, site::choices},
      {"POST", "/api/answer", {player, umpire}, site::answer},
      {"GET", "/api/orders", {player}, site::orders},
      {"PUT", "/api/sheet", {player}, site::save_sheet},
      {"PUT", "/api/result", {player}, site::file_result},
      {"GET", "/api/letters", {player}, site::letters},
      {"POST", "/api/letters", {player}, site::send_letter},
      {"GET", "/api/question", {umpire}, site::umpires_question},
      {"POST", "/api/accept", {umpire}, site::accept_result},
      {"POST", "/api/advance", {umpire}, site::advance},
      {"POST", "/api/undo", {umpire}, site::undo},
      {"POST", "/api/redo", {umpire}, site::redo},
      {"PUT", "/api/deadline", {umpire}, site::set_deadline},
      {"PUT", "/api/schedule", {umpire}, site::set_schedule},
      {"POST", "/api/links", {umpire}, site::links},
      {"PUT", "/api/contact", {umpire}, site::set_contact},
      {"POST", "/api/test-notice", {umpire}, site::test_notice},
  };
  return all;
}

}  // namespace muster::web
