// Deadlines and notices. The clerk is told the time, so no test waits for it.
#include "game/store/game.hpp"
#include "game/store/private_file.hpp"
#include "service/umpire/inputs.hpp"
#include "support/platform/clock.hpp"
#include "support/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/unit/site/served_game.hpp"

using namespace muster;
using namespace muster::tests;

namespace {

constexpr std::int64_t hour = 3600;

struct Clubroom : ServedGame {
  Clubroom() {
    ask("umpire", "PUT deadline", {{"time", deadline}});
    for (const std::string who : {"Red (Ann)", "Blue (Bob)", "umpire", "public"})
      ask("umpire", "PUT contact", {{"who", who}, {"webhook", "https://chat.invalid/" + who.substr(0, 3)}});
  }

  /// The server is awake all the way.
  void pass_time(std::int64_t from, std::int64_t to) {
    constexpr std::int64_t step = 290;
    for (std::int64_t now = from; now < to + step; now += step) site->tick(std::min(now, to));
  }

  /// Takes those that wait out of the outbox, as "NAME: CONTENT".
  std::vector<std::string> collect_notices() {
    PrivateFile file =
        PrivateFile::open(Game::open(umpire.game, Access::read, context.compiled_rules).session().config())
            .value();
    std::vector<std::string> notices;
    for (const OutboxMessage& listed : file.outbox()) {
      const std::optional<OutboxMessage> message = file.waiting(listed.id);
      if (!message) continue;
      notices.push_back(message->to.name + ": " + Json::parse(message->body)["content"].get<std::string>());
      file.finish(listed.id, OutboxMessage::State::sent, 0);
    }
    return notices;
  }

  std::vector<std::string> collect_subjects() {
    std::vector<std::string> notices = collect_notices();
    for (std::string& notice : notices) notice.resize(notice.find('\n'));
    return notices;
  }

  std::int64_t deadline = platform::time_now() + 30 * hour;
};

using Texts = std::vector<std::string>;

}  // namespace

TEST_CASE_METHOD(Clubroom, "each is told once, then reminded, and by default nothing runs at the deadline") {
  site->tick(deadline - 25 * hour);
  CHECK(collect_subjects() == Texts{"Ann: game: Your orders are wanted", "Bob: game: Your orders are wanted",
                                    "public: game: Turn 1: Round 1 (Orders)"});
  for (const bool is_ready : {true, false, true}) {
    save("Red", "", is_ready);
    site->tick(deadline - 25 * hour);
  }
  CHECK(collect_subjects().empty());
  site->tick(deadline - 23 * hour);
  CHECK(collect_subjects() == Texts{"Bob: game: A reminder", "public: game: A reminder"});
  restart();
  pass_time(deadline - 600, deadline + 600);
  CHECK(collect_subjects() == Texts{"Bob: game: The deadline has passed", ": game: The deadline has passed"});
  CHECK(view("public")["turn"] == 1);
}

TEST_CASE_METHOD(Clubroom, "a notice that no longer holds is not sent") {
  site->tick(deadline - 25 * hour);
  save("Red", "", true);
  site->tick(deadline - 25 * hour);
  CHECK(collect_subjects().front() == "Bob: game: Your orders are wanted");
}

TEST_CASE_METHOD(Clubroom,
                 "after the grace one turn runs, with what was saved, and the next deadline keeps its hour") {
  ask("umpire", "PUT schedule", {{"runs", "at deadline"}, {"every_days", 7}, {"grace_minutes", 30}});
  save("Red", "recruit 2 in Alton");
  pass_time(deadline - 600, deadline + 1799);
  CHECK(view("public")["turn"] == 1);
  pass_time(deadline + 1800, deadline + hour);
  CHECK(view("public")["turn"] == 2);
  CHECK(view("Red")["sheet"]["balances"][0]["now"] == 10);
  CHECK(view("Red")["deadline"] == platform::days_later(deadline, 7));

  // The bids that come up in the second turn get time of their own.
  const std::int64_t second = platform::days_later(deadline, 7);
  pass_time(second - 600, second + hour);
  CHECK(view("Red")["questions"].size() == 1);
  CHECK(view("Red")["deadline"] == platform::days_later(second, 1));
}

TEST_CASE_METHOD(Clubroom, "after downtime or an undo, a deadline that has passed is left to the umpire") {
  ask("umpire", "PUT schedule", {{"runs", "at deadline"}, {"every_days", 1}});
  SECTION("the server is started late") {}
  SECTION("the computer was asleep") { site->tick(deadline - hour); }
  SECTION("the turn that ran is undone") {
    pass_time(deadline - 300, deadline + 300);
    move("undo");
  }
  pass_time(deadline + 600, deadline + 1200);
  CHECK(view("umpire")["turn"] == 1);
  CHECK(view("umpire")["missed_deadline"] == true);
}

TEST_CASE_METHOD(Clubroom, "while the clock is paused there is no deadline, and nothing runs") {
  ask("umpire", "PUT schedule", {{"runs", "at deadline"}, {"every_days", 1}});
  ask("umpire", "PUT deadline", {{"paused", true}});
  for (const char* side : {"Red", "Blue", "Green"}) save(side, "", true);
  pass_time(deadline - 300, deadline + 300);
  CHECK(view("Red")["deadline"].is_null());
  CHECK(view("Red")["turn"] == 1);
  ask("umpire", "PUT deadline", {{"paused", false}});
  CHECK(view("Red")["deadline"] == deadline);
}

TEST_CASE_METHOD(Clubroom, "a channel gets no secret, link, markup or mention, and no more than it takes") {
  service::decree(
      context, umpire,
      {R"(tell Red "psst"; announce "@everyone **now**"; for i in 1..400 { announce "news {i}" })", "news"});
  site->tick(deadline - 25 * hour);
  const std::string notice = collect_notices().back();
  CHECK_THAT(notice, ContainsSubstring("@\u200Beveryone \\*\\*now\\*\\*") && !ContainsSubstring("psst") &&
                         !ContainsSubstring(tokens["public"]));
  CHECK(notice.ends_with("…"));
  CHECK(to_code_points(notice.substr(notice.find(' ') + 1)).size() <= 2000);
  CHECK(ask("umpire", "PUT contact",
            {{"who", "public"}, {"webhook", "http://chat.invalid/hook"}})["status"] == 422);
  CHECK_THAT(view("umpire").dump(), !ContainsSubstring("chat.invalid"));
}

TEST_CASE_METHOD(Clubroom, "a player's notices cannot go to a channel that another side reads") {
  const auto status_for = [&](const char* who, const std::string& channel) {
    return ask("umpire", "PUT contact",
               {{"who", who}, {"webhook", "https://chat.invalid/" + channel}})["status"];
  };
  CHECK(status_for("Red (Ann)", "pub") == 422);
  CHECK(status_for("Red (Ann)", "Blu") == 422);
  CHECK(status_for("public", "ump") == 422);
  CHECK(status_for("Red (Ann)", "Red") == 200);
  CHECK(status_for("umpire", "Red") == 200);
}
