#include "game/sheets/sheet.hpp"

#include "engine/choices.hpp"
#include "engine/engine.hpp"
#include "engine/values.hpp"
#include "engine/words/describe.hpp"
#include "engine/words/form_words.hpp"
#include "game/sheets/reader.hpp"
#include "game/sheets/usage.hpp"
#include "game/sheets/values/values.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/outposts.hpp"

using namespace muster;

namespace {

std::string repeated(const std::string& text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

/// The game at its first request, with Ann playing Red.
struct SheetTable {
  Engine engine{outposts()->program(), {}, {.reader = read_order}};
  State& state = engine.state();
  const Program& program = engine.program();

  SheetTable() {
    engine.seat(red, {person, "Ann"});
    engine.run();
  }

  void decree(const std::string& text) {
    Diagnostics diagnostics;
    const auto overlay = outposts()->compile_snippet(text, Snippet::decree, diagnostics, engine.overlay());
    REQUIRE_FALSE(diagnostics.has_errors());
    engine.start(overlay);
    engine.run();
  }

  const Request& run_to(const std::string& label) {
    for (; engine.requests().front()->label != label; engine.run()) {
      for (const Request* request : engine.requests()) engine.take_default(request->id);
    }
    return *engine.requests().front();
  }

  Sheet read(std::string_view bytes) {
    return read_sheet(state, {red, "club", {engine.requests().front()}}, bytes);
  }

  /// What is obeyed, with " | " between the lines, and each error and warning in its place.
  std::string understood(std::string_view bytes) {
    std::string text;
    for (const SheetLine& line : read(bytes).lines) {
      if (line.kind == SheetLine::Kind::ignored) continue;
      text += text.empty() ? "" : " | ";
      text += line.kind == SheetLine::Kind::error
                  ? "error: " + line.remark
                  : line.understood + (line.warning().empty() ? "" : " ! " + line.warning());
    }
    return text;
  }

  std::string reply(const Request& request, std::string_view text) {
    const Reply said = read_reply(state, request, text);
    return (said.kind == Reply::Kind::refused ? "error: " : "") + said.text;
  }
};

using SheetCases = std::vector<std::pair<std::string, std::string>>;

}  // namespace

TEST_CASE_METHOD(SheetTable, "Each kind of parameter is read") {
  decree("create Band { owner: Red, at: Roma } named \"Legio I\"");
  for (const auto& [text, expected] : SheetCases{
           {"hire two bow", "recruit 2 Bows"},
           {"recruit 1 LightHorse in ost", "recruit 1 light horse in Ostia"},
           {"scout the city", "scout Roma"},
           {"scout ZURICH", "scout Zürich"},
           {"move legio i to Ostia, Capua and Roma by sea", "move Legio I to Ostia, Capua and Roma by sea"},
           {"move Legio to Castor and Pollux and Roma", "move Legio I to Castor and Pollux and Roma"},
           {"form Guard from 4Blades + 2 x Bows, a light horse, Blades x 2",
            "form Guard from 6 Blades, 2 Bows and 1 light horse"},
           {"form \"Men from Mars\" from none at Ostia", "form Men from Mars from none at Ostia"},
           {"drill bow, 1 Blade, 1 Blade in Ostia", "drill 1 Bows and 2 Blades in Ostia"},
           {"drill all in Ostia", "drill 2 Blades and 1 Bows in Ostia"},
           {"feast in Roma for 3 food and 5 gold", "feast in Roma for 5 gold and 3 food"},
           {"scout Roma; scout Capua", "scout Roma | scout Capua"},
           {"form Guard from Bows\nmove gua to Ostia", "form Guard from 1 Bows | move Guard to Ostia"},
           {"scout Roma\nwait", "scout Roma | wait, and ask again"},
           {"Bid: 3\nalways bid 2\ncancel bid", "bid: 3, if asked this turn | always bid: 2 | cancel bid"},
           {"recruit 1 Bows in Capua", "recruit 1 Bows in Capua ! you do not hold Capua"},
           {"drill 3 Blades in Ostia",
            "drill 3 Blades in Ostia ! that is 3 Blades, with only 2 to choose from"},
       }) {
    INFO(text);
    CHECK(understood(text) == expected);
  }
}

TEST_CASE_METHOD(SheetTable, "A pasted sheet reads as the clean one") {
  const std::string clean = "recruit 2 Blades in Zürich | scout Capua";
  std::string utf16 = "\xff\xfe";
  for (const char byte : std::string("recruit 2 Blades in Z\xfcrich\r\nscout Capua")) utf16 += {byte, '\0'};
  for (const std::string& text : std::vector<std::string>{
           "recruit 2 Blades in Zürich\nscout Capua\n",
           "RECRUIT  2\tblades IN zurich.\r\n\r\n  Scout capua!",
           "\xef\xbb\xbfrecruit 2 Blades in Zu\u0308rich\rscout Capua",
           "\x95 recruit 2 Blades in \x93Z\xfcrich\x94\n\x95 scout Capua",
           utf16,
           "Orders for Red, turn 1\nrecruit 2 Blades in Zürich\nscout Capua\nI hear Roma is nicer than Capua",
           "\x1b[1;32mrecruit 2 Blades in Zürich\x1b[0m\nscout Capua",
           "1. recruit 2 Blades in Zürich\n2) scout Capua",
           "- recruit\u00a02 Blades, in ‘Zürich’\n* **scout Capua**",
           "(a) recruit 2 Blades in Zürich  # cheap\n• `scout Capua`",
           "```\nrecruit ２ Blades in Zür\u200bich\nscout Capua\n```",
           "[10:32] Ann: recruit 2 Blades in Zürich\nAnn: scout Capua",
           "Game: club; Side: Red; Turn: 1\n# scout TOWN\nrecruit 2 Blades in Zürich\nscout Capua",
           ("Subject: scout Roma\n\nHi all,\nrecruit 2 Blades in Zürich\nscout Capua\n"
            "Love, Ann\n-- \nscout Roma"),
           ("On Monday, Bob wrote:\n> scout Roma\n>> Game: club; Side: Red; Turn: 0\n"
            "recruit 2 Blades in Zürich\nscout Capua"),
           "recruit 2 Blades in Zürich\nscout Capua\n-----Original Message-----\nscout Roma",
           "recruit 2 Blades in Zürich\nscout Capua\n\nFrom: Bob\nSent: Monday\nscout Roma",
           "recruit 2 Blades in Zürich\nscout Capua\nOn Monday, Bob wrote:\nscout Roma",
       }) {
    INFO(text);
    CHECK(understood(text) == clean);
    CHECK(understood(read(text).clean_text(program)) == clean);
  }
}

TEST_CASE_METHOD(SheetTable, "A mistake is an error that names its cause, never another order") {
  decree(
      "create Band { owner: Red, at: Roma } named \"Legio II\"; create Band { owner: Red, at: Roma } named "
      "\"Wing 12\"");
  for (const auto& [text, cause] : SheetCases{
           {"recruit -3 Blades", "-3 is not a number from 1 to 3"},
           {"recruit −3 Blades", "-3 is not a number from 1 to 3"},
           {"recruit 99999999999999999999 Blades", "too large"},
           {"recruit 2.5 Blades", "not a whole number"},
           {"feast in Roma for 1,000 gold", "not a whole number"},
           {"form Guard from -2 Bows", "-2 is not a number from 0"},
           {"scout Ro", "\"Ro\" could be Roma or Rodos"},
           {"scout Capau", "Did you mean Capua?"},
           {"disband Legio I", "no Band is called \"Legio I\""},
           {"disband Wing 1", "no Band is called \"Wing 1\""},
           {"form legio ii from Bows", "already in use"},
           {"recuit 2 Blades", "looks like an order"},
           {"recruit 2 Blades in", "no Troop is called \"Blades in\""},
           {"levy 2 Blades in Roma", "looks like an order"},
           {"pass\nLegio II: moves north", "for example: move Legio II to "},
           {"move Legio II", "For the order \"move\", write for example: move Legio II to "},
           {"do not scout Roma", "\"not\" puts it in doubt"},
           {"recruit 2 Blades\nin Ostia", "the end of the order above"},
           {"move Legio II to Ostia\nby sea", "the end of the order above"},
           {"wait\nscout Roma", "after \"wait\""},
           {"scout Roma\nwiat", "did you mean \"wait\""},
           {"always bod: 2", "Did you mean bid?"},
           {"bid: lots", "not a number"},
           {"Game: club; Side: Red; Turn: 0\npass", "for turn 0, but it is turn 1"},
           {"Game: club; Side: Blue; Turn: 1\npass", "for \"Blue\", not Red"},
           {"Game: other; Side: Ann; Turn: 1\npass", "for the game \"other\""},
           {"Game: club; Side: Red\npass", "stamp is damaged"},
           {"Sorry, too busy this week", "no order in this text"},
           {"> scout Roma", "no order in this text"},
           {"", "no order in this text"},
           {"scout " + std::string(3000, 'a'), "2000 bytes"},
           {std::string(2'000'000, '\n'), "1000000 bytes"},
       }) {
    INFO(text.substr(0, 100));
    CHECK(read(text).has_errors());
    CHECK_THAT(understood(text), ContainsSubstring(cause));
  }
  CHECK_THAT(understood("form Guard from Pikes\ndisband Guard"), ContainsSubstring("| disband Guard"));
  CHECK(understood("scout X\nscout Roma\nscout Y").find("\"Y\"") != std::string::npos);
}

TEST_CASE_METHOD(SheetTable, "What a side cannot see changes nothing in how its sheet is read") {
  const std::string sheet =
      "disband Ghosts\ndisband Gh\ndisband Ghosst\nform Ghosts from Bows\nrecruit 1 Bows\nscout R";
  const std::string before = understood(sheet);
  decree("create Band { owner: Blue, at: Roma } named \"Ghosts\"; Roma.walls = 9");
  CHECK(understood(sheet) == before);

  decree("reveal Band(\"Ghosts\") { at } to Red");
  const std::string sighted = understood(sheet);
  CHECK(sighted != before);
  decree("remove Band(\"Ghosts\")");
  CHECK(understood(sheet) == sighted);
}

TEST_CASE_METHOD(SheetTable, "Answers, forms and dice") {
  const Request& bid = run_to("bid");
  CHECK(reply(bid, " 3. ") == "3");
  CHECK(reply(bid, "amount: 3") == "3");
  CHECK(read_reply(state, bid, "Default").kind == Reply::Kind::defaulted);
  CHECK(read_reply(state, bid, "999").kind == Reply::Kind::refused);
  CHECK(understood("> What do you bid?\n4") == "bid: 4");
  CHECK(understood("Hello\n4") == "bid: 4");

  const Request& form = run_to("skirmish");
  CHECK(reply(form, "winner Ann; lost 2 Blades, 1 Bows; routed") ==
        "winner Red; lost 2 Blades and 1 Bows; routed yes");
  CHECK(reply(form, "Lost: Bows, winner = blue") == "winner Blue; lost 1 Bows");
  CHECK(reply(form, "winner Red\nrouted no") == "winner Red");
  CHECK(reply(form, "routed") == "error: \"winner\" is missing: it is a Clan");
  CHECK(reply(form, "winner Red; winner Blue") ==
        "error: winner is given twice. An answer would be \"winner Red\"");
  CHECK(reply(form, "Red") ==
        "error: \"Red\" must begin with winner, lost or routed. An answer would be \"winner Red\"");
  CHECK(reply_help(state, form).front() == "winner WINNER; [lost LOST]; [routed]");

  const Request roll{.type = RequestType::dice, .dice = {2, 6}};
  CHECK(read_reply(state, roll, "3, 4").values == std::vector<Word>{3, 4});
  CHECK(reply(roll, "7") == "error: give the face of each of the 2 dice, not their total");
  CHECK(reply(roll, "7 1") == "error: a d6 has no 7");
}

TEST_CASE_METHOD(SheetTable, "Every value reads back as it is described") {
  for (const auto& [name, text] :
       SheetCases{{"tolls", "Roma: 3, Castor and Pollux: -1"},
                  {"tolls", "none"},
                  {"losses", "(troop Blades, number 2) and (troop light horse, number 1)"},
                  {"tribute", "5 gold and 3 food"},
                  {"tribute", "nothing"},
                  {"weather", "2d6*5-1"},
                  {"last_band", "none"}}) {
    const Type* type = program.globals[find_named(program.globals, name)].type;
    sheets::Effort effort;
    sheets::ValueReader reader(state, the_umpire, sheets::Moment::now, effort);
    const sheets::Parsed parsed = reader.read(sheets::tokens_of(text), type);
    REQUIRE_FALSE(parsed.failed());
    CHECK(describe(state, parsed.value, type, the_umpire) == text);
  }
}

TEST_CASE_METHOD(SheetTable, "Every legal order reads back as it is described") {
  decree("create Band { owner: Red, at: Roma }; create Band { owner: Red, at: Roma }");
  Generator generator{1};
  for (int round = 0; round < 300; ++round) {
    const OrderId index(round % std::ssize(program.orders));
    const Order& order = program.orders[index];
    std::vector<Word> arguments{state.side_thing(red)};
    if (!choose_at_random(state, order, arguments, red, generator)) continue;
    const auto giver = std::span(arguments).first(1);
    const std::string text = describe_form(state, order, giver, std::span(arguments).subspan(1), red);
    INFO(text);
    const Reading reading = read_order(state, red, {index}, text);
    REQUIRE(reading.refusal.empty());
    for (std::size_t i = 0; i < order.parameters.size(); ++i) {
      if (!order.parameters[i].is_some)
        CHECK(same_value(state, reading.values[i], arguments[i + 1], order.parameters[i].type));
    }
  }
}

TEST_CASE_METHOD(SheetTable, "Completion carries a line on by a word or a name") {
  const Request& request = run_to("Orders");
  CHECK(completions(state, request, "re") == std::vector<std::string>{"recruit"});
  CHECK(completions(state, request, "recruit 1 light h") ==
        std::vector<std::string>{"recruit 1 light horse"});
  CHECK(completions(state, request, "feast in ro") ==
        std::vector<std::string>{"feast in Rodos", "feast in Roma"});
}

TEST_CASE_METHOD(SheetTable, "A name that is spelt out stays apart from the word before it") {
  CHECK(read("scout!rod").clean_text(program) == "scout Rodos");
}

TEST_CASE_METHOD(SheetTable, "What is stored of a line has no final stop") {
  CHECK(read("answer bid: 3;;_").clean_text(program) == "answer bid: 3");
}

TEST_CASE_METHOD(SheetTable, "The longest sheet of chatter is read to its end") {
  const Sheet sheet = read(repeated("see you all at the club on Tuesday\n", 4999) + "pass");
  CHECK_FALSE(sheet.has_errors());
  CHECK(sheet.clean_text(program) == "pass");
}

TEST_CASE_METHOD(SheetTable, "Reading stops after a hundred errors") {
  const Sheet sheet = read(repeated("feast in Mars\n", 5000));
  REQUIRE(sheet.lines.size() == 101);
  CHECK(sheet.lines.back().number == 101);
  CHECK_THAT(sheet.lines.back().remark, ContainsSubstring("reading stopped here"));
}

TEST_CASE_METHOD(SheetTable, "A sheet that can be read in too many ways is refused where reading stops") {
  const std::string line = "x " + repeated("in to at ", 220);
  const Sheet sheet = read(repeated(line + '\n', 500));
  CHECK(sheet.lines.back().kind == SheetLine::Kind::error);
  CHECK(sheet.lines.back().number == std::ssize(sheet.lines));
  CHECK_THAT(sheet.lines.back().remark, ContainsSubstring("too much to read"));
}

TEST_CASE_METHOD(SheetTable, "Orders that share lines count towards the limit one by one") {
  const std::string full = repeated("scout Rodos; scout Rodos\n", 2500);
  CHECK_FALSE(read(full).has_errors());
  const SheetLine last = read(full + "pass").lines.back();
  CHECK(last.number == 2501);
  CHECK_THAT(last.remark, ContainsSubstring("5000 orders and answers at most"));
}
