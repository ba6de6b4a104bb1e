// A game played through the use cases: what each does, and what it leaves in the file.
#include "game/store/game.hpp"
#include "service/file_types.hpp"
#include "service/umpire/records.hpp"
#include "service/umpire/reports.hpp"
#include "tests/unit/service/club.hpp"

using namespace muster;
using namespace muster::service;
using namespace muster::tests;

TEST_CASE_METHOD(ServedClub, "sheets and answers take a game through a turn") {
  start();
  const Delivery delivery = submit(context, as("Red"), {"Red", "red.txt", "mint\n"}).value.deliveries.at(0);
  CHECK(delivery.is_taken);
  CHECK(delivery.lines.at(0).understood == "mint");
  CHECK(status(context, umpire()).value.progress.waiting.size() == 2);

  go_to_bids();
  CHECK(show("Red.gold") == "22");
  for (const char* side : {"Red", "Blue", "Green"}) answer(context, as(side), {side, "5"});
  CHECK(service::advance(context, umpire(), {}).value.progress.turn == 2);
  CHECK(show("Blue.offer") == "5");

  const LedgerEntry payment = ledger(context, as("Red"), {}).value.payments.back();
  CHECK(std::tie(payment.amount, payment.balance, payment.reason) == std::tuple(2, 22, "Mint"));
  CHECK(explain(context, as("Red"), "Red.gold").value.causes.back().turn == 1);
}

TEST_CASE_METHOD(ServedClub, "a sheet with an error stores nothing") {
  start();
  const std::string before = bytes_in(path("game"));
  CHECK(submit(context, umpire(), {"Red", "red.txt", "mint\nmint 3 ships\n"})
            .value.deliveries.at(0)
            .is_refused);
  CHECK((bytes_in(path("game")) == before));
}

TEST_CASE_METHOD(ServedClub, "an inbox gives each file to its side, and passes over the game") {
  start();
  write("blue.txt", "mint");
  const Submitted submitted = submit_inbox(context, umpire(), {folder}).value;
  REQUIRE(submitted.deliveries.size() == 1);
  CHECK(submitted.deliveries[0].side == "Blue");
}

TEST_CASE_METHOD(ServedClub, "undo, redo and correct rewrite the past") {
  start();
  decree("Red.gold = 7");
  CHECK(undo(context, umpire(), {}).value.removed.size() == 1);
  CHECK(show("Red.gold") == "20");
  const int number = redo(context, umpire(), {}).value.added.at(0).number.value();
  const Revised revised = correct(context, umpire(), {number, "Red.gold = 9"}).value;
  CHECK(show("Red.gold") == "9");
  REQUIRE(revised.changed.size() == 1);
  CHECK(revised.changed[0].side == "Red");
}

TEST_CASE_METHOD(ServedClub, "a dry run changes nothing, and does not wait for a command that is writing") {
  start();
  decree("Red.gold = 7");
  decree("Red.gold = 8");
  const int number = undo(context, umpire(), {}).value.removed.at(0).number.value() - 1;
  const std::string house_rule = write("house.rules", "state extra = 1\n");
  const std::string before = bytes_in(path("game"));
  {
    const Game writer = Game::open(path("game"), Access::write);
    const AdvanceRequest onward{.defaults = std::vector<std::string>(), .dry_run = true};
    REQUIRE(service::advance(context, umpire(), onward).value.progress.phase == "Bids");
    CHECK(service::decree(context, umpire(), {"Red.gold = 1", "why not", true}).value.added.size() == 1);
    CHECK(undo(context, umpire(), {.dry_run = true}).value.removed.size() == 1);
    CHECK(redo(context, umpire(), {.dry_run = true}).value.added.size() == 1);
    CHECK(correct(context, umpire(), {number, std::nullopt, true}).value.removed.size() == 1);
    CHECK(amend(context, umpire(), {.house_rules = {house_rule}, .dry_run = true}).value.changes.size() == 1);
  }
  CHECK((bytes_in(path("game")) == before));
}

TEST_CASE_METHOD(ServedClub, "a response holds no lock on the game") {
  start();
  const auto held = std::tuple(transcript(context, umpire(), {}), report(context, umpire(), {}));
  REQUIRE_FALSE(platform::is_reserved(path("game")));
  decree("Red.gold = 7");
  CHECK(show("Red.gold") == "7");
}

TEST_CASE_METHOD(ServedClub, "a context compiles a game's rules once") {
  start();
  status(context, umpire());
  const auto compiled = context.compiled_rules;
  decree("Red.gold = 7");
  CHECK((compiled && context.compiled_rules == compiled));
}

TEST_CASE_METHOD(ServedClub, "a batch has a report for each side and the public") {
  start();
  CHECK(write_reports(context, umpire(), {{.format = Format::html}, path("post")}).value.paths.size() == 4);
  CHECK_THAT(bytes_in(path("post/Red.html")), ContainsSubstring("report for Red"));
  CHECK(platform::is_file(path("post/public.html")));
}

TEST_CASE("no file is written under the extension of another format") {
  using Case = std::tuple<std::string, FileType, std::string>;
  for (const auto& [name, type, better] :
       {Case{"m.png", FileType::svg, "m.svg"}, Case{"m.html", FileType::svg, "m.svg"},
        Case{"out/r.PDF", FileType::text, "out/r.txt"}, Case{"r.txt", FileType::html, "r.html"},
        Case{"r.md", FileType::json, "r.json"}, Case{"rows.xlsx", FileType::csv, "rows.csv"},
        Case{"club.rules", FileType::game, "club.muster"}}) {
    const auto check = [&, path = name, written = type] { require_fitting_name(path, written); };
    CHECK_THAT(error_of(check).hint, ContainsSubstring(better));
  }
  for (const char* name : {"m.svg", "M.SVG", "map", "map.turn3", "/dev/stdout", "maps.pdf/m"})
    CHECK_NOTHROW(require_fitting_name(name, FileType::svg));
  CHECK(format_named_by("r.HTM") == Format::html);
  CHECK(format_named_by("r.txt") == Format::text);
}
