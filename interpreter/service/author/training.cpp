#include "service/author/training.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "analysis/training/bot_text.hpp"
#include "engine/jit/jit.hpp"
#include "publish/document/words.hpp"
#include "service/file_types.hpp"
#include "service/internal/loading.hpp"
#include "service/internal/study/training_report.hpp"
#include "service/internal/wording.hpp"
#include "support/encoding.hpp"
#include "support/user_files.hpp"

namespace muster::service {
namespace {

constexpr std::string_view signature = "# Written by `muster train`";

void check_bot_file(const std::string& path, const std::string& campaign) {
  check_output(path, FileType::rules);
  if (platform::Path(path).lexically_normal() == platform::Path(campaign + ".rules").lexically_normal()) {
    throw Error(fmt::format("{} would be taken for the campaign {}", path, campaign),
                "Give --out another name, such as trained.rules.");
  }
  if (!platform::is_file(path) || decode_text(read_user_file(path)).starts_with(signature)) return;
  throw Error(fmt::format("{} was not written by `muster train`, so it is not replaced", path),
              "Give --out the name of a new file.");
}

std::optional<SeatHolder> usual_teacher(const Program& program) {
  for (const BotId bot : program.ranked_bots) {
    if (program.bots[bot].policy == nullptr) return SeatHolder(bot);
  }
  return std::nullopt;
}

std::optional<SeatHolder> teacher_for(const Program& program, const TrainingRequest& request) {
  if (!request.against) return usual_teacher(program);
  const SeatHolder bot = find_bot(program, *request.against);
  return bot == random_bot ? std::nullopt : std::optional(bot);
}

/// The rules' own `Trained`, with its guesses and whatever it has learnt, or else one that knows nothing.
learning::Policy starting_policy(const Program& program) {
  const BotId bot = find_named(program.bots, learning::trained_bot);
  if (bot != absent && program.bots[bot].policy != nullptr) return *program.bots[bot].policy;
  if (bot != absent) {
    throw Error(fmt::format("{}: the rules have a hand-written bot called {}",
                            program.sources->where(program.bots[bot].span), learning::trained_bot),
                "Give it another name.");
  }
  return learning::Policy(
      std::make_shared<const learning::Features>(program, learning::guess_roles(program, {})));
}

/// Whether the campaign itself, with no house rules, declares the bot in some other file than `out`.
bool must_replace(CampaignPath path, const Program& program, const std::string& out) {
  if (find_named(program.bots, learning::trained_bot) == absent) return false;
  path.overlays.clear();
  Diagnostics ignored;
  const RuleSet rules = load_rules(path, ignored);
  return std::ranges::any_of(rules.declarations, [&](const Declaration& declaration) {
    return declaration.node.is(Syntax::bot) && declaration.node.text == learning::trained_bot &&
           !platform::is_same_file(rules.sources.file(declaration.origin.file).path, out);
  });
}

std::string file_text(const TrainingResults& results, bool went_on, bool replaces) {
  const std::string games =
      counted(static_cast<std::int64_t>(results.trained.games), went_on ? "more game" : "game");
  return fmt::format(
      "{} for {}, after {} from seed {}.\n"
      "# Lay it over the campaign with --with. Training again replaces this file, so keep your own bots in "
      "another.\n"
      "# To correct a guess, change it here, and train again --with this file.\n"
      "{}{}",
      signature, on_one_line(results.program->title), games, results.seed, replaces ? "replace " : "",
      learning::bot_text(*results.program, results.trained.policy));
}

Engine classroom_engine(const Program& program, const BotGame& game) {
  const GameConfig config = config_of(program, game);
  Engine engine = simulated_engine(program, config);
  for (const SideId side : game_setup(program, config).played) engine.seat(side, {.holder = pupil});
  engine.state().options.accelerator = compile_to_machine_code(program);
  return engine;
}

}  // namespace

Response<Training> train(const Context& context, const TrainingRequest& request) {
  return answering(the_umpire, [&] {
    check_bot_file(request.out, request.campaign.name);
    const CampaignPath path = path_of(context, request.campaign);
    const Rules rules = open_campaign(path, {.trains = true, .emits_scenarios = false});
    const Program& program = rules->program();
    const learning::Policy start = starting_policy(program);
    if (std::ranges::all_of(start.features->forms, [](const auto& form) { return form.slots.empty(); }))
      throw Error("there is nothing to learn: the sides of this campaign have no orders and no questions");
    const bool replaces = must_replace(path, program, request.out);
    const Engine engine = classroom_engine(program, request.game);

    std::string task = "Training";
    const learning::Course course{
        &engine,
        teacher_for(program, request),
        request.seed,
        request.games,
        request.seconds,
        request.jobs,
        [&](double done) { return !request.goes_on || request.goes_on(task, done); }};
    TrainingResults results{&program, request.out, request.seed, learning::seats_of(engine),
                            learning::train(course, start)};
    if (const learning::Failures& failures = results.trained.failures;
        failures.first && failures.games == results.trained.games)
      throw Error(Error::Kind::mistakes, problems_in(rules, {failures.first->diagnostic()}));
    write_user_file(request.out, file_text(results, std::ranges::count(start.knows, true) > 0, replaces));

    for (const std::optional<SeatHolder> opponent : {std::optional(random_bot), course.teacher}) {
      if (!opponent || results.trained.was_interrupted || request.test_games == 0) continue;
      task = "Testing against " + bot_name(program, *opponent);
      results.matches.push_back(
          {bot_name(program, *opponent),
           learning::examine(course, results.trained.policy, *opponent, request.test_games)});
    }
    return Response<Training>{{training_document(results), training_json(results)}, misfit_bots(program)};
  });
}

}  // namespace muster::service
