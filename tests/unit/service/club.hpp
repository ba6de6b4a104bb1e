// A game of a small campaign with secrets, in a folder of its own, played through the use cases.
#pragma once

#include <string>

#include "service/error.hpp"
#include "service/umpire/advance.hpp"
#include "service/umpire/explain.hpp"
#include "service/umpire/inputs.hpp"
#include "service/umpire/revise.hpp"
#include "service/umpire/submit.hpp"
#include "support/user_files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace muster::tests {

/// Orders, and then sealed bids of secret gold. A side with no gold has one legal bid, and is not asked.
inline constexpr std::string_view sealed_bids = R"(language 1
campaign "Sealed Bids"
resource gold
side Nation { gold = 20 seen by self; offer = 0 seen by self }
kind Town { wealth = 1 }
data "map.yaml"
calendar { year: 1..3 }
turn { Moves; Bids }
order mint() by Nation { reads "mint"; do { self gains 2 gold for "Mint" } }
phase Moves { orders mint from Nation }
question bid(n: Nation) to n { asks "Bid?"; answer price: int in 0..n.gold; default 0 }
phase Bids { for n in Nation together { n.offer = ask bid(n) } }
score Nation { "Gold" self.gold }
)";

struct ServedClub {
  ScratchFolder scratch;
  service::Context context{MUSTER_SOURCE_DIR "/campaigns"};
  std::string folder = scratch / "club";

  ServedClub() {
    write("bids/campaign.rules", sealed_bids);
    write("bids/map.yaml", "Nation: {Red: {}, Blue: {}, Green: {}}\nTown: [Roma, Capua]\n");
  }

  [[nodiscard]] std::string path(const std::string& name) const { return folder + '/' + name; }
  [[nodiscard]] service::CampaignChoice campaign() const { return {path("bids")}; }
  [[nodiscard]] service::Visit as(service::Reader reader) const { return {path("game"), std::move(reader)}; }
  [[nodiscard]] service::Visit as(const char* side) const { return as(service::SideName{side}); }
  [[nodiscard]] service::Visit umpire() const { return as(the_umpire); }

  /// Gives its path.
  std::string write(const std::string& name,
                    std::string_view text) const {  // NOLINT(modernize-use-nodiscard)
    write_user_file(path(name), text);
    return path(name);
  }

  void start(std::vector<std::string> house_rules = {}) {
    service::start_game(context, umpire(),
                        {.campaign = {path("bids"), std::move(house_rules)}, .seed = 1, .salt = "5a17"});
  }

  void decree(const std::string& statement) { service::decree(context, umpire(), {statement, "a test"}); }

  void go_to_bids() { service::advance(context, umpire(), {.defaults = std::vector<std::string>()}); }

  service::Response<service::Advanced> finish_turn(const service::Visit& visit) {
    return service::advance(context, visit, {.turns = 1, .defaults = std::vector<std::string>()});
  }

  service::Response<service::Amended> amend_now(std::vector<std::string> house_rules = {}) {
    return service::amend(context, umpire(), {.house_rules = std::move(house_rules), .now = true});
  }

  std::string show(const std::string& expression) {
    return service::show(context, umpire(), expression).value.text;
  }
};

template <class Work>
service::Error error_of(const Work& work) {
  try {
    work();
  } catch (const service::Error& error) {
    return error;
  }
  FAIL("it was not refused");
  return service::Error("");
}

/// All that a front end could show of it.
inline std::string text_in(const service::Error& error) {
  std::string text = std::string(error.what()) + '\n' + error.hint;
  for (const Diagnostic& each : error.problems.diagnostics) text += render(each, *error.problems.sources);
  return text;
}

}  // namespace muster::tests
