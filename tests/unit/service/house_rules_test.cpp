// Which file on disk a game's copy of the rules came from: for amending them, and for saying where one
// failed.
#include <filesystem>

#include "compile/load/file_source.hpp"
#include "game/store/game.hpp"
#include "tests/unit/service/club.hpp"

using namespace muster;
using namespace muster::service;
using namespace muster::tests;

namespace {

constexpr std::string_view broken_rule = "state tally = 0\non end Bids { tally = 1 / tally rounded down }\n";
constexpr std::string_view mended_rule = "state tally = 0\non end Bids { tally = 1 / 1 rounded down }\n";

enum class Laid : std::uint8_t { at_the_start, by_amendment, by_first_release };

struct HouseRules : ServedClub {
  void start_with(const std::string& file, Laid laid) {
    if (laid == Laid::at_the_start) return start({file});
    start();
    if (laid == Laid::by_amendment) {
      amend_now({file});
      return;
    }
    // Release 0.1.0 kept only the way down from the file's own campaign, or its own folder.
    Game game = Game::open(path("game"), Access::write);
    Bundle bundle = game.session().rules()->rules().bundle;
    bundle.overlays = {"with-1/" +
                       platform::Path(file).lexically_relative(campaign_folder(file)).generic_string()};
    bundle.files[bundle.overlays[0]] = bytes_in(file);
    game.amend({bundle}, true);
    game.commit();
  }

  void move_folder() {
    std::filesystem::rename(folder, scratch / "moved");
    folder = scratch / "moved";
  }

  void copy_folder() {
    std::filesystem::copy(folder, scratch / "copy", std::filesystem::copy_options::recursive);
    folder = scratch / "copy";
  }

  Error failure() {
    return error_of([&] { finish_turn(umpire()); });
  }

  platform::Path failing_file() {
    const Problems problems = failure().problems;
    return problems.sources->file(problems.diagnostics.at(0).labels.at(0).span.file).path;
  }
};

Laid every_way() { return GENERATE(Laid::at_the_start, Laid::by_amendment, Laid::by_first_release); }

}  // namespace

TEST_CASE_METHOD(HouseRules, "two files of one name are two house rules, and each replaces only itself") {
  start_with(write("a/house.rules", "value first = 1\n"), every_way());
  const int fate = GENERATE(0, 1, 2);
  if (fate == 1) move_folder();
  if (fate == 2) copy_folder();
  CHECK(amend_now({write("b/house.rules", "value second = 20\n")}).warnings.empty());
  CHECK(show("first + second") == "21");
  amend_now({write("a/house.rules", "value first = 3\n")});
  CHECK(show("first + second") == "23");
  write("b/house.rules", "value second = 40\n");
  amend_now({path("a/../b/house.rules")});
  CHECK(show("first + second") == "43");
}

TEST_CASE_METHOD(HouseRules, "house rules outside the game's folder are told apart too") {
  start_with(write("../a/house.rules", "value first = 1\n"), every_way());
  amend_now({write("../b/house.rules", "value second = 20\n")});
  move_folder();
  amend_now({write("../a/house.rules", "value first = 3\n")});
  CHECK(show("first + second") == "23");
}

TEST_CASE_METHOD(HouseRules, "amending again reads a mended house rule") {
  const std::string name = GENERATE("broken.rules", "house/broken.rules", "bids/variants/broken.rules");
  start_with(write(name, broken_rule), every_way());
  if (GENERATE(false, true)) move_folder();
  CHECK(failure().kind == Error::Kind::rules);
  CHECK_THAT(error_of([&] { amend_now(); }).what(), ContainsSubstring("already has"));
  write(name, mended_rule);
  CHECK(amend_now().value.changes == std::vector<std::string>{"broken.rules"});
  finish_turn(umpire());
  CHECK(show("tally") == "1");
}

TEST_CASE_METHOD(HouseRules, "a house rule outside the game's folder is read again only when it is named") {
  start_with(write("../broken.rules", broken_rule), GENERATE(Laid::at_the_start, Laid::by_amendment));
  const std::string file = write("../broken.rules", mended_rule);
  CHECK_THAT(text_in(error_of([&] { amend_now(); })), ContainsSubstring("broken.rules has changed"));
  amend_now({file});
  finish_turn(umpire());
  CHECK(show("tally") == "1");
}

TEST_CASE_METHOD(HouseRules, "a house rule whose file is gone stays in the game") {
  start_with(write("house.rules", "value first = 1\n"), every_way());
  platform::remove_file(path("house.rules"));
  write("bids/campaign.rules", std::string(sealed_bids) + "value second = 20\n");
  CHECK(amend_now().warnings.size() == 1);
  CHECK(show("first + second") == "21");
}

TEST_CASE_METHOD(HouseRules, "a failed rule is shown at its path on disk, with the way out") {
  start_with(write("house/broken.rules", broken_rule), every_way());
  if (GENERATE(false, true)) move_folder();
  CHECK(platform::is_same_file(failing_file(), path("house/broken.rules")));
  CHECK_THAT(text_in(failure()), ContainsSubstring("turn 1, phase Bids"));
  CHECK_THAT(text_in(failure()), !ContainsSubstring("own copy"));
  for (const char* way : {"decree", "amend --now", "undo"})
    CHECK_THAT(failure().hint, ContainsSubstring(way));

  write("house/broken.rules", mended_rule);
  CHECK_THAT(text_in(failure()), ContainsSubstring("own copy, which differs from"));
  platform::remove_file(path("house/broken.rules"));
  CHECK_THAT(text_in(failure()), ContainsSubstring("is gone") || ContainsSubstring("not found on disk"));
}

TEST_CASE_METHOD(HouseRules, "a campaign's own files are shown at their paths on disk") {
  write("bids/campaign.rules", std::string(sealed_bids).append(broken_rule));
  start();
  CHECK(platform::is_same_file(failing_file(), path("bids/campaign.rules")));
}

TEST_CASE_METHOD(HouseRules, "bundled files are shown at their paths on disk") {
  context.library = folder;
  write("bids/campaign.rules", std::string(sealed_bids).append(broken_rule));
  start_game(context, umpire(), {{"bids"}});
  CHECK(platform::is_same_file(failing_file(), path("bids/campaign.rules")));
}

TEST_CASE_METHOD(HouseRules, "an amendment's mistakes and misfits are shown at their paths on disk") {
  start();
  const Error error = error_of([&] { amend_now({write("house/typo.rules", "value v = no_such_name\n")}); });
  CHECK_THAT(error.what(), ContainsSubstring("club/house/typo.rules:1:11"));
  const std::string early =
      write("house/early.rules", "state n = 0\non start Moves { n = 1 / n rounded down }\n");
  CHECK_THAT(amend_now({early}).value.revised.left_out_inputs.at(0).reason,
             ContainsSubstring("club/house/early.rules:2"));
}
