// Every bundled campaign, played through text alone.
#include "engine/words/form_words.hpp"
#include "game/sheets/usage.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/playing.hpp"

using namespace muster;

namespace {

const char* const bundled_library = MUSTER_SOURCE_DIR "/campaigns";

/// Says something legal, in the words that the engine would use. Empty if it finds nothing.
std::string random_words(State& state, const Form& form, std::vector<Word> arguments, Viewer side,
                         Generator& generator) {
  if (!choose_at_random(state, form, arguments, side, generator)) return {};
  const auto all = std::span(arguments);
  return describe_form(state, form, all.first(form.context.size()), all.subspan(form.context.size()), side);
}

Input random_input(Session& session, const Request& request, Generator& generator) {
  State& state = session.state();
  CHECK_FALSE(reply_help(state, request).empty());
  if (request.type == RequestType::answer) {
    const std::string words = random_words(state, session.program().questions[request.question],
                                           request.context, request.side, generator);
    INFO(request.label << ": " << words);
    if (!words.empty()) CHECK(read_reply(state, request, words).text == words);
    return session.answer_input(request.id, words.empty() ? "default" : words);
  }
  std::string sheet;
  for (const Offer& offer : request.offers) {
    std::vector<Word> arguments{state.side_thing(request.side)};
    arguments.insert(arguments.end(), offer.supplied.begin(), offer.supplied.end());
    const std::string words =
        random_words(state, session.program().orders[offer.order], arguments, request.side, generator);
    if (words.empty()) continue;
    const SheetLine line = session.check_sheet(request.side.side(), words).sheet.lines.front();
    INFO(words << ": " << line.remark);
    CHECK(line.understood == words);
    if (generator.below(2) == 0 &&
        !session.check_sheet(request.side.side(), sheet + words).sheet.has_errors())
      sheet += words + '\n';
  }
  return session.answer_input(request.id, sheet + "pass");
}

}  // namespace

TEST_CASE("In every campaign, what the engine writes reads back, and a restored game goes on the same") {
  const std::string name =
      GENERATE("border-war", "dba-battle", "mediterranean", "dbr-weekly", "ave-imperator", "fall-of-rome");
  INFO(name);
  const Rules rules = compile_rules(CampaignPath{.campaign = name, .library = bundled_library});
  const GameConfig config{.seats = choose_seats(rules->program(), {}, {}), .seed = 1};
  Session steady(rules, config);
  Session restored = steady;
  Generator generator{1};
  constexpr int turns = 5;
  while (!steady.over() && steady.turn() <= turns) {
    if (steady.at_turn_start()) {
      REQUIRE(restored.save() == steady.save());
      restored = Session(rules, config, restored.save());
    }
    const std::vector<const Request*> open = steady.waiting();
    const Input input = open.empty() ? Input{} : random_input(steady, *open.front(), generator);
    const auto told = [&](Session& session) {
      std::string text;
      for (const Event& event : session.apply(input).events)
        text += std::to_string(event.audience) + ' ' + text_of(event, the_umpire) + '\n';
      return text;
    };
    REQUIRE(told(restored) == told(steady));
  }
}
