// The file's promises, and the text formats.
#include "tests/fuzz/playing.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/playing.hpp"
#include "tests/support/sql.hpp"

using namespace muster;

namespace {

void check_refused_untouched(Club& club, const std::string& message) {
  const std::string before = bytes_of(club.path);
  CHECK_THROWS_WITH(club.finish_turn(), ContainsSubstring(message));
  CHECK((bytes_of(club.path) == before));
}

/// Cuts, repeats and adds a few pieces.
std::string mutated(std::string text, Generator& generator) {
  const std::vector<std::string> extras = {"\"",  "(",     ")",   ";",   ":",    ",",     "-",    "#",
                                           " # ", ".",     "\n",  "1. ", "*",    "'",     "\xff", "\x1b",
                                           "é",   " and ", " x ", "0",   "none", "Red: ", "> ",   "|"};
  for (Word edits = 1 + generator.below(3); edits > 0; --edits) {
    const auto place = [&] { return static_cast<std::size_t>(generator.below(std::ssize(text) + 1)); };
    const std::size_t at = place();
    const auto length = static_cast<std::size_t>(generator.below(12));
    switch (generator.below(4)) {
      case 0: text.erase(at, length); break;
      case 1: text.insert(at, text.substr(place(), length)); break;
      default: text.insert(at, extras[generator.below(std::ssize(extras))]);
    }
  }
  return text;
}

}  // namespace

TEST_CASE_METHOD(Club, "Looking, a dry run and a failed command write nothing") {
  const std::string before = bytes_of(path);
  fingerprint();
  CHECK_FALSE(Game::open(path, Access::write).advance({.defaults = {red, blue}, .turns = 2}).empty());
  CHECK_THROWS_WITH(decree("Red.plan = 1; fail \"stop\""), ContainsSubstring("stop"));
  CHECK_THROWS_WITH(look().advance({.defaults = {red}}), ContainsSubstring("only for looking"));
  CHECK_THROWS_WITH(Game::create(path, outposts(), {}), ContainsSubstring("never overwritten"));
  Game::create(folder + "/abandoned", outposts(), {});
  CHECK((bytes_of(path) == before));
  CHECK(std::distance(std::filesystem::directory_iterator(folder), {}) == 2);  // the game and its backups
}

TEST_CASE_METHOD(Club, "A file that cannot be trusted is refused untouched") {
  SECTION("newer") {
    tests::run_sql(path, "PRAGMA user_version = 6");
    check_refused_untouched(*this, "is in format 6, and this Muster reads up to format 5");
  }
  SECTION("altered") {
    tests::run_sql(path, GENERATE("UPDATE files SET text = text || ' '", "UPDATE positions SET state = '{}'",
                                  "UPDATE events SET about = about || ' '", "UPDATE steps SET input = 'step'",
                                  "DROP TABLE trail", "UPDATE steps SET side = 1",
                                  "UPDATE game SET opening = 'seed 2'", "DELETE FROM positions"));
    check_refused_untouched(*this, "is damaged");
  }
  SECTION("cut short") {
    std::filesystem::resize_file(path, std::filesystem::file_size(path) / 2);
    check_refused_untouched(*this, "is damaged");
  }
  SECTION("something else") {
    std::ofstream(path) << GENERATE("", "recruit 2 Blades\n");
    check_refused_untouched(*this, "is not a Muster game");
  }
}

TEST_CASE_METHOD(Club, "A turn that now comes out differently waits for the umpire's word") {
  // Rules that claim the stored text but run differently stand for a corrected interpreter.
  Diagnostics diagnostics;
  const Bundle& stored = outposts()->rules().bundle;
  RuleSet corrected = load_rules(with_text(stored, "= t.wealth", "= t.wealth + 1").bundle, diagnostics);
  corrected.bundle = stored;
  const Rules rules = std::make_shared<Campaign>(std::move(corrected), diagnostics);
  finish_turn();
  const std::string past = look().at_turn(2).save();

  Game game = Game::open(path, Access::write, rules);
  CHECK_THAT(game.difference(), ContainsSubstring("Turn 2 does not come out as it was stored"));
  CHECK_THROWS_WITH(game.advance(), ContainsSubstring("accept"));
  CHECK(game.accept().news.size() == 2);
  game.commit();
  CHECK(Game::open(path, Access::read, rules).difference().empty());
  CHECK(look().at_turn(2).save() == past);
}

TEST_CASE("A game restored at each turn's start goes on as one that never stopped") {
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    const GameConfig config{
        .seats = choose_bot_seats(outposts()->program(), 2 + static_cast<int>(seed % 2), {}),
        .seed = seed,
        .simulated = 1};
    Session steady(outposts(), config);
    Session restored = steady;
    while (!steady.over()) {
      restored = Session(outposts(), config, restored.save());
      REQUIRE(restored.apply({}).events.size() == steady.apply({}).events.size());
      REQUIRE(restored.save() == steady.save());
    }
  }
}

TEST_CASE_METHOD(Club, "A transcript replays, or names the first line that differs") {
  const GameConfig config{.campaign = outposts_folder,
                          .seats = choose_bot_seats(outposts()->program(), 3, {}),
                          .seed = 5,
                          .simulated = 2};
  const std::string text = play_through(outposts(), config, the_umpire).transcript;
  CHECK_THAT(text, ContainsSubstring("== Standings"));
  CHECK(replay_text(text, "t", {}).same());

  const std::size_t at = text.find("-- Auction");
  const std::string file = folder + "/game.transcript";
  std::ofstream(file) << std::string(text).replace(at, 4, "-- O");
  const Replay altered = replay_file(file, {.library = outposts_folder});
  CHECK(altered.line == 1 + std::ranges::count(text.substr(0, at), '\n'));
  CHECK(altered.expected == "-- Ouction");
  CHECK(altered.actual == "-- Auction");
  CHECK(replay_file(file, {.library = outposts_folder, .update = true}).updated);
  CHECK(bytes_of(file) == text);

  std::ofstream(file) << "muster transcript 1\ncampaign " << outposts_folder
                      << "\n> advance\n> advance\n> Red orders: scout Mars\n";
  const Replay refused = replay_file(file, {.library = outposts_folder, .update = true});
  CHECK_THAT(refused.error, ContainsSubstring("game.transcript:5: \"scout Mars\": no Town"));
  CHECK_FALSE(refused.updated);
}

TEST_CASE_METHOD(Club, "A transcript outlives edits to its campaign, and moves with it") {
  const std::string copy = folder + "/copy";
  std::filesystem::copy(outposts_folder, copy);
  path = folder + "/second.muster";
  Game game = Game::create(path, compile_rules(CampaignPath{copy}), {.campaign = copy});
  game.advance();
  game.commit();
  std::filesystem::create_directory(copy + "/transcripts");
  std::ofstream(copy + "/transcripts/first.transcript") << transcript(the_umpire);

  std::filesystem::rename(copy, folder + "/moved");
  CHECK(replay_file(folder + "/moved/transcripts/first.transcript", {}).same());
  CHECK_THAT(transcript(the_umpire), ContainsSubstring("rules as played:"));
  CHECK(replay_text(transcript(the_umpire), "t", {}).same());
}

TEST_CASE("Inputs and amendments read back as they are written") {
  const std::vector<std::string> pieces = {"a",  "b", " ", "\n", "\n", ":", "\"",
                                           "\\", "|", ">", "+",  "-",  "é"};
  Generator generator{1};
  const auto text = [&](Word length) {
    std::string made;
    for (Word i = generator.below(length); i > 0; --i) made += pieces[generator.below(std::ssize(pieces))];
    return made;
  };
  for (int round = 0; round < 500; ++round) {
    const std::vector<input::Action> actions{
        input::Orders{text(9), {round % 2 == 0, round % 3 == 0, round % 5 == 0 ? text(4) : ""}},
        input::Answer{"a" + text(5), text(9), 1 + round % 3},
        input::Defaults{},
        input::Decree{text(5), text(9)},
        input::Seat{input::Seat::Holder::player, "a" + text(5) + "b"},
        input::Dice{true, {"a", "b"}},
        input::Reroll{static_cast<std::uint64_t>(round)}};
    const WrittenInput input{round % 10 == 0 ? "umpire" : text(5),
                             actions[generator.below(std::ssize(actions))]};
    INFO(write_input(input));
    CHECK(read_input(write_input(input)) == input);

    const std::string shared = text(60);
    const Bundle before{"m", {}, {{"a b", text(20) + shared + text(20)}, {"gone", "x"}}};
    const Bundle after{"n", {"o"}, {{"a b", text(20) + shared + text(20)}, {"new", text(9)}}};
    const WrittenInput amendment{"", input::Amend{make_patch(before, {after})}};
    CHECK(read_input(write_input(amendment)) == amendment);
    CHECK(apply_patch(before, make_patch(before, {after})).bundle.files == after.files);
  }
}

TEST_CASE("Mangled sheets and transcripts are taken or refused, and what is taken reads back") {
  const std::string folder = outposts_folder;
  std::istringstream sheet(bytes_of(folder + "/sheets/red.txt") + "winner Red; lost 2 Bows\n3\n");
  CHECK_NOTHROW(check_sheet_bytes("if asked, bid 71"));
  // The first line is read as a bid, so it gives no name.
  CHECK_NOTHROW(check_sheet_bytes("form Guard from Pikes 2\nmove Guard to Ostia"));
  Generator generator{1};
  for (std::string line; std::getline(sheet, line);) {
    for (int round = 0; round < 150; ++round) {
      const std::string text = mutated(line, generator);
      INFO(text);
      CHECK_NOTHROW(check_sheet_bytes(text));
    }
  }
  std::istringstream transcript(bytes_of(folder + "/transcripts/by-mail.transcript"));
  std::string inputs;
  for (std::string line; std::getline(transcript, line);) inputs += line.starts_with(' ') ? "" : line + '\n';
  REQUIRE(replay_text(inputs, "by-mail", {.rules = outposts()}).error.empty());
  for (int round = 0; round < 40; ++round) {
    const std::string text = mutated(inputs, generator);
    INFO(text);
    CHECK_NOTHROW(check_transcript_bytes(text));
  }
}
