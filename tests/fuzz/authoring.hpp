// What must hold for any bytes as rules or data: they are refused, or they play and can be stored, and play
// just the same as machine code.
#pragma once

#include "analysis/scenarios/scenario.hpp"
#include "compile/compiler.hpp"
#include "engine/engine.hpp"
#include "game/play/error.hpp"
#include "publish/rulebook/review.hpp"
#include "publish/rulebook/rulebook.hpp"
#include "tests/fuzz/fuzzing.hpp"
#include "tests/support/both_ways.hpp"
#include "tests/support/storing.hpp"

namespace muster {

/// The language tests' small campaign with a house rule laid over it, as most of the seeds expect.
inline Bundle world_with(std::string_view rules) {
  static const Bundle world = [] {
    Diagnostics none_expected;
    return load_rules(CampaignPath{MUSTER_SOURCE_DIR "/tests/language/world"}, none_expected).bundle;
  }();
  Bundle bundle = world;
  bundle.overlays = {"with-1/house.rules"};
  bundle.files[bundle.overlays.front()] = rules;
  return bundle;
}

inline void check_message(const Diagnostic& diagnostic, const Sources& sources) {
  insist_safe(render(diagnostic, sources));
  for (const Label& label : diagnostic.labels) {
    const Span span = label.span;
    insist(span.begin <= span.end && span.end <= sources.file(span.file).text.size(),
           "a span lies in its file");
  }
}

inline void check_storing(const State& state) {
  try {
    const std::string fault = fault_in_storing(state);
    insist(fault.empty(), ("a stored world comes back: " + fault).c_str());
  } catch (const GameError& too_large) {
    insist_safe(too_large.what());
  }
}

inline void play_a_little(const Campaign& campaign, SeatHolder bot) {
  constexpr int turns = 3;
  try {
    Engine engine(campaign.program(), {}, {.seed = 1, .umpire_present = false});
    for (const SideId side : engine.state().sides()) engine.seat(side, {.holder = bot});
    for (int turn = 0; turn <= turns && engine.run(Until::turn_start) == Stop::turn_start;) ++turn;
    check_storing(engine.state());
  } catch (const RuleError& error) {
    check_message(error.diagnostic(), campaign.rules().sources);
  }
}

inline void insist_on_no(const std::string& difference) { insist(difference.empty(), difference.c_str()); }

inline void check_bundle(const Bundle& bundle, const CompileOptions& options = {}) {
  Diagnostics diagnostics;
  const Campaign campaign(load_rules(bundle, diagnostics), diagnostics, options);
  const Sources& sources = campaign.rules().sources;
  for (const Diagnostic& diagnostic : diagnostics.sorted()) check_message(diagnostic, sources);
  if (diagnostics.has_errors()) return;

  const Program& program = campaign.program();
  const BothWays both_ways(campaign);
  for (const Scenario& scenario : program.scenarios) {
    const ScenarioResult result = run_scenario(campaign, scenario);
    if (result.failure)
      check_message(result.failure->diagnostic(),
                    result.amended != nullptr ? result.amended->rules().sources : sources);
    if (result.ending) check_storing(*result.ending);
    insist_on_no(both_ways.difference_in(scenario, result));
  }
  for (const SeatHolder bot : {random_bot, program.usual_bot()}) {
    play_a_little(campaign, bot);
    insist_on_no(both_ways.difference_in({.bot = bot}));
    if (program.usual_bot() == random_bot) break;
  }
  try {
    Diagnostics warnings;
    review_rulebook(campaign, true, warnings);
    for (const Diagnostic& warning : warnings.sorted()) check_message(warning, sources);
    insist_safe(write_text(rulebook(campaign, {}, false)));
    insist_safe(write_text(quick_reference(campaign, {})));
  } catch (const RuleError& in_the_data) {
    check_message(in_the_data.diagnostic(), sources);
  }
}

}  // namespace muster
