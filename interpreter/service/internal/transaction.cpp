#include "service/internal/transaction.hpp"

#include <fmt/core.h>

#include "game/play/failures.hpp"
#include "service/internal/wording.hpp"
#include "support/text.hpp"

namespace muster::service {

Transaction::Transaction(Context& context, const Visit& visit)
    : context_(context), visit_(visit), viewer_(known_viewer(visit.reader)) {}

void Transaction::open(Access access) {
  access_ = access;
  game_.emplace(Game::open(visit_.game, access, context_.compiled_rules));
  context_.compiled_rules = session().rules();
  collect_file_warnings();
  identify_reader();
  if (game_->difference().empty()) return;
  warnings_.push_back(
      {viewer_ == the_umpire ? game_->difference() : "this turn does not come out as it was stored",
       "`accept` keeps it as it now comes out; `undo`, `correct` or `amend --now` changes it."});
}

void Transaction::create(Rules rules, GameConfig config) {
  is_new_ = true;
  game_.emplace(Game::create(visit_.game, std::move(rules), std::move(config)));
}

void Transaction::identify_reader() {
  viewer_ = find_viewer(session(), visit_.reader);
  const SideId own = game_->logbook().umpires_side();
  is_playing_umpire_ = visit_.is_usual_reader && !session().over() && own != absent &&
                       own < std::ssize(session().state().seats);
  if (is_playing_umpire_) viewer_ = own;
}

void Transaction::require_right_to_act_for(Viewer side, const std::string& refusal) const {
  if (!visit_.is_umpires && viewer_.is_side() && viewer_ != side) throw Error(refusal);
}

SourceFinder& Transaction::finder() {
  if (!finder_) finder_.emplace(session().config(), context_.library);
  return *finder_;
}

void Transaction::commit() {
  game_->commit();
  is_committed_ = access_ != Access::dry_run;
  collect_file_warnings();
}

void Transaction::collect_file_warnings() {
  for (std::string& warning : game_->take_warnings()) warnings_.push_back({std::move(warning)});
}

Error Transaction::current_error() {
  const Viewer reader = visit_.umpires_errors ? the_umpire : viewer_;
  // Rules that have just been read have their paths already.
  const SourceFinder* places = game_ && !is_new_ ? &finder() : nullptr;
  Error error = [&] {
    try {
      throw;
    } catch (const RuleError& failure) {
      if (!game_) return current_error_for(reader, places);
      return worded_for(reader, games::located(session().program(), failure), places);
    } catch (const std::exception&) {
      return current_error_for(reader, places);
    }
  }();
  if (!is_committed_) return error;
  if (error.is_withheld) error = Error("the game cannot be shown; the umpire can see why", {}, error.kind);
  error.hint = "The change was made, and is saved. Only showing the game afterwards has failed.";
  return error;
}

Viewer known_viewer(const Reader& reader) {
  const Viewer* viewer = std::get_if<Viewer>(&reader);
  return viewer == nullptr ? the_public : *viewer;
}

Viewer find_viewer(Session& session, const Reader& reader) {
  const SideName* name = std::get_if<SideName>(&reader);
  return name == nullptr ? known_viewer(reader) : session.find_side(name->text);
}

void require_reached(const Session& session, std::optional<int> turn) {
  if (turn && *turn > session.turn())
    throw Error(fmt::format("there is no turn {} yet: the game is in turn {}", *turn, session.turn()));
}

SideId player_side(Session& session, const std::string& name) {
  const Viewer side = session.find_side(name);
  if (side == the_umpire) throw Error("this needs a side, not the umpire");
  return side.side();
}

std::optional<Viewer> side_called(Session& session, std::string_view name) {
  if (fold_text(name) == "umpire") return the_umpire;
  const Program& program = session.program();
  // Accents may be left off, but where they tell two names apart they count.
  for (const auto key_for : {lower_case, fold_text}) {
    for (const SideId side : session.state().sides()) {
      const Thing& thing = program.things[program.seating.things[side]];
      std::vector<std::string> names = session.state().seats[side].team();
      names.insert(names.end(), {session.side_name(side), session.state().seats[side].player, thing.shown,
                                 spaced(thing.name)});
      for (const std::string& known : names) {
        if (!known.empty() && key_for(known) == key_for(name)) return side;
      }
    }
  }
  return std::nullopt;
}

}  // namespace muster::service
