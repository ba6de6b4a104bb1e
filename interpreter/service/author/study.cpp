#include "service/author/study.hpp"

#include "engine/jit/jit.hpp"
#include "service/file_types.hpp"
#include "service/internal/loading.hpp"
#include "service/internal/study/game_rows.hpp"
#include "service/internal/study/study_report.hpp"
#include "service/internal/wording.hpp"

namespace muster::service {
namespace {

void play_trials(Study& study, const std::vector<Engine>& engines, const StudyRequest& request) {
  std::optional<GameRows> rows;
  if (request.rows_file) rows.emplace(*request.rows_file, *study.program, study.swept);
  bool goes_on = true;
  for (std::size_t i = 0; i < engines.size() && goes_on; ++i) {
    Trial& trial = study.trials[i];
    simulate(engines[i], trial.batch, [&](const GameResult& game) {
      trial.summary.add(game);
      if (rows) rows->add(trial.value, game);
      goes_on = !request.after_game || request.after_game();
      return goes_on;
    });
  }
  study.interrupted = study.trials.back().summary.games < study.batch.games;
  std::erase_if(study.trials, [](const Trial& trial) { return trial.summary.games == 0; });
  if (rows) rows->finish();
}

}  // namespace

Response<Studied> study(const Context& context, const StudyRequest& request) {
  return answering(the_umpire, [&] {
    if (request.trials.empty()) throw Error("a study needs at least one trial");
    if (request.rows_file) check_output(*request.rows_file, FileType::csv);
    const Rules rules = open_campaign(
        path_of(context, request.campaign),
        {.surveys = true, .words_prompts = request.checks_invariants, .emits_scenarios = false});
    const Program& program = rules->program();
    Study results{.program = &program,
                  .batch = {request.seed, request.from, request.games, request.jobs},
                  .checked = request.checks_invariants,
                  .swept = request.swept};
    const auto accelerator = request.uses_jit ? compile_to_machine_code(program) : nullptr;
    std::vector<Engine> engines;
    for (const TrialRequest& trial : request.trials) {
      const GameConfig config = config_of(program, trial.game);
      Options& options = engines.emplace_back(simulated_engine(program, config)).state().options;
      options.check_invariants = request.checks_invariants;
      options.accelerator = accelerator;
      Batch batch = results.batch;
      if (request.varies_settings) batch.varied = game_setup(program, config);
      results.trials.push_back({trial.value, trial.rerun, batch, Summary(engines.back())});
    }
    play_trials(results, engines, request);

    std::vector<Diagnostic> failures;
    for (const Trial& trial : results.trials) {
      for (const Fault& fault : trial.summary.faults) failures.push_back(fault.first_error.diagnostic());
    }
    return Response<Studied>{
        {study_document(results), study_json(results), problems_in(rules, std::move(failures))},
        misfit_bots(program)};
  });
}

}  // namespace muster::service
