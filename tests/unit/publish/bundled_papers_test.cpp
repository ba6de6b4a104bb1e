// What the bundled campaigns send their players.
#include <set>

#include "publish/map/reader.hpp"
#include "publish/map/survey/agreement.hpp"
#include "publish/report/briefing.hpp"
#include "publish/report/report.hpp"
#include "support/text.hpp"
#include "tests/support/catch.hpp"

namespace muster {
namespace {

Session bots_game(const std::string& name) {
  const Rules rules =
      compile_rules(CampaignPath{.campaign = name, .library = MUSTER_SOURCE_DIR "/campaigns"});
  return {rules, {.seats = choose_bot_seats(rules->program(), absent, {}), .seed = 2}};
}

std::set<std::string> names_of_pairs(const GameMap& map, const auto& pairs) {
  std::set<std::string> names;
  for (const PlacePair& pair : pairs)
    names.insert(map.places[pair.first].label + "-" + map.places[pair.second].label);
  return names;
}

/// The first thing in it that no player would write, with what is round it.
std::string engine_words_in(const std::string& text) {
  const auto is_small = [&](std::size_t at) {
    return at < text.size() && text[at] >= 'a' && text[at] <= 'z';
  };
  const auto is_capital = [&](std::size_t at) {
    return at < text.size() && text[at] >= 'A' && text[at] <= 'Z';
  };
  const auto around = [&](std::size_t at) { return text.substr(at - std::min<std::size_t>(at, 40), 80); };
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    const char next = text[at + 1];
    const bool is_identifier = is_small(at) && (next == '_' || next == '(' || is_capital(at + 1) ||
                                                (next == '.' && is_small(at + 2)));
    if (is_identifier || std::string_view("{}[]|<>").find(text[at]) != std::string_view::npos)
      return around(at);
  }
  for (const char* slip : {"->", " == ", "Name ", "to none", "of none", " 1 Elephants", " 1 Blades",
                           " 1 Knights", " 1 ships", " 1 turns", " 1 stands", " 1 elements", " 1 dollars"}) {
    if (const std::size_t at = text.find(slip); at != std::string::npos) return around(at);
  }
  return {};
}

}  // namespace

TEST_CASE("Each bundled map's drawn borders agree with its rules") {
  struct Expected {
    std::string campaign;
    std::set<std::string> straits;  ///< as any atlas has them
    std::set<std::string> closed;   ///< neighbours that the rules do not join
  };
  const Expected expected = GENERATE(
      Expected{
          "mediterranean",
          {"Gades-Mauretania", "Thracia-Bithynia", "Tyrrhenian Sea-Ionian Sea", "Aegean Sea-Euxine Sea"}},
      Expected{"ave-imperator", {"Sicilia-Italia", "Thracia-Asia"}},
      Expected{"fall-of-rome", {}, {"Dalmatia-Dacia", "Constantinople-Dacia", "Pannonia-Saxony"}},
      Expected{"border-war"});
  Session session = bots_game(expected.campaign);
  session.advance({.defaults = {the_umpire}, .turns = 1}, [](const Step&) {});
  const GameMap map = read_map(session, the_umpire);
  const Geography geography = survey(map);
  INFO(expected.campaign);

  std::set<PlacePair> straits;
  for (const auto& [pair, way] : geography.straits) straits.insert(pair);
  CHECK(names_of_pairs(map, straits) == expected.straits);
  CHECK(names_of_pairs(map, barred_borders(map, geography)) == expected.closed);
  std::set<PlacePair> apart;
  for (const MapLine& line : map.lines) {
    const bool is_voyage =
        line.style.kind == LineStyle::sea && !map.places[line.from].is_sea() && !map.places[line.to].is_sea();
    if (!is_voyage && !geography.touch(line.from, line.to) && !straits.contains(pair_of(line)))
      apart.insert(pair_of(line));
  }
  CHECK(map.lines.size() > 20);
  const std::set<std::string> far = names_of_pairs(map, apart);
  CHECK_THAT(join(std::vector(far.begin(), far.end()), ", "), Catch::Matchers::Equals(""));
}

TEST_CASE("No side's report has an identifier or a pattern in it, all game long") {
  const std::string name =
      GENERATE("border-war", "dba-battle", "mediterranean", "dbr-weekly", "ave-imperator", "fall-of-rome");
  Session session = bots_game(name);
  for (int round = 0; !session.over(); ++round) {
    Steps steps;
    const auto keep = [&](Step step) { steps.push_back(std::move(step)); };
    // Sheets and tables change little from turn to turn, and every turn's news is in some report.
    session.advance({.defaults = {the_umpire}, .turns = 1 + std::min(round, 8)}, keep);
    if (!session.over()) session.advance({.turns = 1}, keep);
    for (const SideId side : session.state().sides()) {
      INFO(name << ", turn " << session.turn() << ", " << session.side_name(side));
      Session seated = session;
      if (!session.over()) seated.apply({input::Seat{input::Seat::Holder::umpire}, side});
      CHECK_THAT(engine_words_in(write_text(game_report(seated, steps, {side}))),
                 Catch::Matchers::Equals(""));
      if (const std::optional<Document> briefing = sides_briefing(seated, side))
        CHECK_THAT(engine_words_in(write_text(*briefing)), Catch::Matchers::Equals(""));
    }
  }
}

}  // namespace muster
