// Saving a session by name and putting it back, under the same rules or amended ones.
#include <fmt/format.h>

#include <algorithm>

#include "engine/natives/reporting.hpp"
#include "engine/words/describe.hpp"
#include "game/play/amendment.hpp"
#include "game/play/failures.hpp"
#include "game/play/seating.hpp"
#include "game/play/session.hpp"
#include "game/play/snapshot/desks.hpp"
#include "game/play/snapshot/snapshot.hpp"
#include "program/limits.hpp"
#include "support/text.hpp"

namespace muster {

namespace {

const std::string& side_key(const Program& program, std::size_t side) {
  return program.things[program.seating.things[side]].name;
}

Engine unplayed_engine(const Program& program, const GameSetup& setup, const Options& options) {
  return games::under_rules(program, [&] { return Engine(program, setup, options); });
}

/// Those that differ from the rules' own values, as they would be typed.
std::vector<std::string> chosen_settings(State& state, const games::Renames& renames,
                                         const Program& kept_by) {
  std::vector<std::string> chosen;
  for (const GlobalId i : state.program->globals.ids()) {
    const Global& global = state.program->globals[i];
    const Word value = state.world.globals[i];
    if (global.role != Global::Role::setting || value == global.initial) continue;
    if (find_named(kept_by.globals, renames(global.name)) == absent) continue;
    const Enumeration* members =
        global.type->is(Tag::enumeration) ? &state.program->enumerations[global.type->index] : nullptr;
    chosen.push_back(fmt::format("{}={}", renames(global.name),
                                 members != nullptr ? renames(members->members[value].name, members->name)
                                                    : describe(state, value, global.type, the_umpire)));
  }
  return chosen;
}

/// Past events name their audiences by the sides' places.
void require_same_sides(const Program& before, const Program& after, const games::Renames& renames) {
  for (std::size_t side = 0; side < before.seating.things.size(); ++side) {
    const std::string name =
        renames(side_key(before, side), before.kinds[before.things[before.seating.things[side]].kind].name);
    if (side < after.seating.things.size() && side_key(after, side) == name) continue;
    throw GameError(
        fmt::format("the side {} must keep its place among the sides in the data; if it has a new name, use "
                    "--rename {}=NEW",
                    name, side_key(before, side)));
  }
}

void refuse_problems(std::vector<std::string> problems) {
  constexpr std::size_t max_shown = 20;
  if (problems.empty()) return;
  problems.resize(std::min(problems.size(), max_shown));
  throw GameError(GameError::Kind::refused, join(problems, "\n"));
}

}  // namespace

Session::Session(Rules rules, const GameConfig& config, const std::string& position)
    : rules_(std::move(rules)),
      config_(config),
      engine_(unplayed_engine(program(), {}, games::options_for(config))) {
  try {
    games::under_rules(program(), [&] { restore(position); });
  } catch (const games::Json::exception& error) {
    throw GameError(GameError::Kind::damaged, error.what());
  }
}

std::string Session::save() {
  const Options& options = state().options;
  games::Json seats = games::Json::object();
  for (std::size_t side = 0; side < held_.size(); ++side) {
    const Seat& seat = state().seats[side];
    seats[side_key(program(), side)] = {
        {"player", seat.player},
        {"bot", bot_name(program(), seat.holder)},
        {"played", std::count(played_.begin(), played_.end(), SideId(side)) > 0},
        {"desk", games::save_desk(held_[side])}};
  }
  games::Json saved{{"turn", turn()},
                    {"seats", std::move(seats)},
                    {"dice",
                     {{"manual", options.asking == Asking::manual},
                      {"manual_names", options.manual_names},
                      {"salt", options.salt},
                      {"stream", state().generator.state}}},
                    {"world", games::save_world(state()).world}};
  if (!state().letters.empty()) saved["letters"] = games::save_letters(state().letters);
  return saved.dump(-1, ' ', false, games::Json::error_handler_t::replace);
}

void Session::restore(const std::string& position) {
  const games::Json saved = games::parse_position(position);
  for (std::size_t side = 0; side < state().seats.size(); ++side) {
    const games::Json& seat = saved.at("seats").at(side_key(program(), side));
    const std::string bot = seat.at("bot");
    state().seats[side] = {bot.empty() ? person : find_bot(program(), bot), seat.at("player")};
    held_.push_back(games::restore_desk(seat.at("desk"), state().seats.size()));
    if (seat.at("played")) played_.emplace_back(side);
  }
  if (saved.contains("letters")) state().letters = games::restore_letters(saved.at("letters"), held_.size());
  const games::Json& dice = saved.at("dice");
  state().options.asking = dice.at("manual") ? Asking::manual : Asking::never;
  dice.at("manual_names").get_to(state().options.manual_names);
  state().options.salt = dice.at("salt");
  state().generator.state = dice.at("stream");
  refuse_problems(games::restore_world(state(), saved.at("world"), false));
  const games::Json& begun = saved.at("turn");
  if (!begun.is_number_unsigned() || begun > limits::turns + 1)
    throw GameError("the turn is not a turn's number");
  if (begun > 0) engine_.skip_to_turn(begun);
}

void Session::perform(Viewer /*from*/, input::Amend& amend) {
  const Amendment amendment = apply_patch(coming_rules()->rules().bundle, amend.patch);
  PendingRules coming = pending_.value_or(PendingRules{});
  coming.rules = compile_rules(amendment.bundle);
  coming.settings.insert(coming.settings.end(), amendment.settings.begin(), amendment.settings.end());
  coming.renames.insert(coming.renames.end(), amendment.renames.begin(), amendment.renames.end());
  pending_ = std::move(coming);
  Session next = amended();  // in mid-turn only a trial, so that the umpire hears of a problem now
  if (!at_turn_start_) return;
  *this = std::move(next);
  emit_words(state(), EventType::message, everyone,
             fmt::format("The rules are amended from turn {}", std::max(turn(), 1)));
}

Session Session::amended() {
  const PendingRules coming = pending_.value_or(PendingRules{rules_});
  const Program& after = coming.rules->program();
  const games::Renames renames(coming.renames);
  require_same_sides(program(), after, renames);
  std::vector<std::string> settings = chosen_settings(state(), renames, after);
  settings.insert(settings.end(), coming.settings.begin(), coming.settings.end());
  Engine unplayed = unplayed_engine(
      program(),
      {.settings = read_settings(program(), chosen_settings(state(), {}, program())), .played = played_},
      state().options);

  Session next = *this;
  next.rules_ = coming.rules;
  next.pending_.reset();
  next.engine_ = unplayed_engine(after, {.settings = read_settings(after, settings), .played = played_},
                                 state().options);
  State& fresh = next.state();
  fresh.generator = state().generator;
  fresh.events = state().events;
  fresh.letters = state().letters;
  next.held_.resize(fresh.seats.size());
  for (std::size_t side = 0; side < held_.size(); ++side) {
    const Seat& seat = state().seats[side];
    fresh.seats[side] = {seat.holder.declared_bot() == absent
                             ? seat.holder
                             : find_bot(after, renames(bot_name(program(), seat.holder))),
                         seat.player};
    HeldOrders& held_orders = next.held_[side];
    for (std::vector<HeldLine>* held : {&held_orders.orders, &held_orders.answers, &held_orders.standing,
                                        &held_orders.next.orders, &held_orders.next.answers}) {
      for (HeldLine& line : *held) line.form = renames(line.form);
    }
  }

  std::vector<std::string> problems;
  const games::Json world = games::carry_over(state(), unplayed.state(), fresh, renames, problems);
  for (const std::string& name : renames.unused()) {
    problems.push_back(
        fmt::format("nothing in the game as it stands is called {}, so it need not be renamed", name));
  }
  for (std::string& problem :
       games::under_rules(after, [&] { return games::restore_world(fresh, world, true); })) {
    problems.push_back(std::move(problem));
  }
  refuse_problems(std::move(problems));
  if (turn() > 0) next.engine_.skip_to_turn(turn());
  return next;
}

}  // namespace muster
