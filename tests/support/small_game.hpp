// A game in memory, of a campaign that a test writes out in a few lines.
#pragma once

#include <string>

#include "engine/machine/machine.hpp"
#include "engine/words/describe.hpp"
#include "game/play/session.hpp"
#include "tests/support/outposts.hpp"

namespace muster {

inline constexpr const char* two_nations = "Nation: {Red: {}, Blue: {}}";

/// `rules` lack only their heading, their data and a calendar.
inline Rules small_campaign(const std::string& rules, const std::string& data = two_nations) {
  const std::string whole =
      "language 1\ncampaign \"Small\"\ndata \"map.yaml\"\ncalendar { year: 1..20 }\n" + rules;
  return compile_rules(Bundle{"c/campaign.rules", {}, {{"c/campaign.rules", whole}, {"c/map.yaml", data}}});
}

/// It begins by running until something is needed.
struct SmallGame {
  explicit SmallGame(const std::string& rules, const std::string& data = two_nations,
                     const GameConfig& config = {})
      : session(small_campaign(rules, data), config) {
    advance({});
  }

  void apply(const Input& input) { steps.push_back(session.apply(input)); }
  void decree(const std::string& statement) { apply({input::Decree{"a test", statement}}); }
  void advance(const Advance& how) {
    session.advance(how, [&](Step step) { steps.push_back(std::move(step)); });
  }
  void finish_turn() { advance({.defaults = {red, blue}, .turns = 1}); }

  /// Each event that the viewer was told of, on a line.
  [[nodiscard]] std::string told(Viewer viewer) const {
    std::string text;
    for (const Step& step : steps) {
      for (const Event& event : step.events)
        text += includes(event.audience, viewer) ? text_of(event, viewer) + '\n' : "";
    }
    return text;
  }

  std::string show(const std::string& expression, Viewer viewer) {
    Diagnostics diagnostics;
    const auto overlay = session.rules()->compile_snippet(expression, Snippet::seen_value, diagnostics);
    if (diagnostics.has_errors()) return diagnostics.sorted().front().message;
    return describe(session.state(), evaluate_as(session.state(), *overlay, viewer), overlay->result_type(),
                    viewer);
  }

  Session session;
  Steps steps;
};

}  // namespace muster
