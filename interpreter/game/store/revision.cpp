// Changing the past: undo, redo, corrections and amendments. None of them loses a step.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "game/store/game.hpp"
#include "game/store/store.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

/// The events of `steps` for a viewer, less those that `others` has too.
std::vector<Event> news_only_in(const Steps& steps, const Steps& others, Viewer viewer) {
  const auto each_told = [&](const Steps& some, const auto& visit) {
    for (const Step& step : some) {
      for (const Event& event : step.events) {
        if (event.type != EventType::phase && includes(event.audience, viewer)) visit(event);
      }
    }
  };
  std::map<std::pair<int, std::string>, int> shared;
  each_told(others, [&](const Event& event) { ++shared[{event.turn, text_of(event, viewer)}]; });
  std::vector<Event> news;
  each_told(steps, [&](const Event& event) {
    if (shared[{event.turn, text_of(event, viewer)}]-- <= 0) news.push_back(event);
  });
  return news;
}

Input corrected(Input old, std::string_view text) {
  // In place of a default comes what the late player had sent after all.
  if (old.is<input::Defaults>())
    old.action = old.from == the_umpire ? input::Action(input::Answer{}) : input::Orders{};
  return {with_text(std::move(old.action), text), old.from};
}

void add_changed_news(Revision& revision, const std::vector<Viewer>& viewers) {
  for (const Viewer viewer : viewers) {
    ChangedNews news{viewer, news_only_in(revision.removed, revision.added, viewer),
                     news_only_in(revision.added, revision.removed, viewer)};
    if (!news.withdrawn.empty() || !news.added.empty()) revision.news.push_back(std::move(news));
  }
}

}  // namespace

Revision Game::move_to(std::int64_t head) {
  const int first = store_->fork_of(head) + 1;
  Revision revision{.removed = store_->steps(first)};
  store_->move_head(head);
  revision.added = store_->steps(first);
  load_head();
  add_changed_news(revision, session().state().readers());
  return revision;
}

Revision Game::undo() {
  end_command();
  const std::optional<Store::StepId> head = store_->step_back();
  if (!head) throw GameError("there is nothing to undo");
  return move_to(*head);
}

Revision Game::redo() {
  end_command();
  const std::optional<Store::StepId> head = store_->step_forward();
  if (!head) throw GameError("there is nothing to redo");
  return move_to(*head);
}

bool Game::can_redo() { return store_->can_step_forward(); }

Revision Game::undo_to_turn(int turn) {
  end_command();
  at_turn(turn);  // refuses a turn that has not been reached
  const Store::StepId head = store_->step_at(store_->start_of_turn(turn).value_or(0));
  if (head == store_->head())
    throw GameError(fmt::format("the game is already at the start of turn {}", turn));
  store_->step_back_to(head);
  return move_to(head);
}

Session Game::session_before(int number) {
  const int start = store_->position_by(number - 1).number;
  Session before = load_position(start);
  for (const Step& stored : store_->steps(start + 1, number - 1)) before.apply(stored.input);
  return before;
}

/// Puts `inserted` before step `first`, and replays that and the later ones but for those that `drops`.
Revision Game::rewrite(int first, const std::optional<Input>& inserted,
                       const std::function<bool(const Step&)>& drops) {
  Revision revision{.removed = store_->steps(first)};
  Session before = session_before(first);
  std::optional<Step> opening_step;
  if (inserted) opening_step = before.apply(*inserted);
  session_ = std::move(before);
  store_->move_head(store_->step_at(first - 1));
  difference_.clear();
  const auto keep = [&](Step step) { record(revision.added.emplace_back(std::move(step))); };
  if (opening_step) keep(std::move(*opening_step));

  for (const Step& old : revision.removed) {
    if (drops(old)) continue;
    if (old.turn != session().turn() || (session().over() && old.input.is<input::Advance>())) {
      const std::string reason =
          fmt::format("it was for turn {}, but the game is now in turn {}", old.turn, session().turn());
      if (!old.input.is<input::Advance>())
        revision.rejected.push_back({old, GameError(GameError::Kind::refused, reason)});
      continue;
    }
    std::optional<Step> replayed;
    try {
      replayed = session().apply(old.input);
    } catch (const GameError& error) {
      revision.rejected.push_back({old, error});
    }
    if (replayed) keep(std::move(*replayed));
  }
  add_changed_news(revision, session().state().readers());
  return revision;
}

Revision Game::correct(int number, std::string_view text) {
  if (number < 1 || number > store_->length()) {
    throw GameError(
        fmt::format("there is no input {}; `history` numbers them from 1 to {}", number, store_->length()));
  }
  const Step old = store_->steps(number, number).front();
  const bool strikes_out = trimmed(text).empty();
  if (old.input.is<input::Advance>())
    throw GameError(
        fmt::format("input {} only ran the game; correct a sheet, an answer or a decree", number));
  if (old.input.is<input::Amend>() && !strikes_out) {
    throw GameError("an amendment can only be struck out, with no text; then amend again");
  }
  const int found_in = session().turn();
  Revision revision = rewrite(number, strikes_out ? std::nullopt : std::optional(corrected(old.input, text)),
                              [&](const Step& step) { return step.number == number; });
  end_command();
  store_->add_correction(
      fmt::format("in turn {}, turn {}'s \"{}\" {}", found_in, old.turn, write_input(old),
                  strikes_out ? "was struck out" : "became \"" + write_input(revision.added.front()) + '"'));
  return revision;
}

Revision Game::amend(const Amendment& amendment, bool now) {
  const Bundle& coming = session().coming_rules()->rules().bundle;
  const bool is_pending = session().coming_rules() != session().rules();
  const RulesPatch changes = make_patch(coming, amendment);
  if (changes.changes_nothing() && !(now && is_pending))
    throw GameError("those are the rules that the game already has");
  if (!now) return {.added = {apply({input::Amend{changes}})}};

  // Amendments that were waiting for the next turn become part of this one.
  const int first = store_->position_by(store_->length()).number + 1;
  const auto is_amendment = [](const Step& step) { return step.input.is<input::Amend>(); };
  const Bundle& present = session().rules()->rules().bundle;
  Amendment whole{present};
  const auto include = [&](const Amendment& part) {
    whole.bundle = part.bundle;
    whole.settings.insert(whole.settings.end(), part.settings.begin(), part.settings.end());
    whole.renames.insert(whole.renames.end(), part.renames.begin(), part.renames.end());
  };
  for (const Step& step : store_->steps(first)) {
    if (is_amendment(step))
      include(apply_patch(whole.bundle, std::get<input::Amend>(step.input.action).patch));
  }
  include(amendment);
  return rewrite(first, Input{input::Amend{make_patch(present, whole)}}, is_amendment);
}

Revision Game::accept() {
  if (difference_.empty())
    throw GameError("the game comes out as it was stored, so there is nothing to accept");
  return rewrite(store_->position_by(store_->length()).number + 1, std::nullopt,
                 [](const Step&) { return false; });
}

}  // namespace muster
