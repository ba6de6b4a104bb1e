// The sheets that players have saved from their pages. Each waits in the game file, where it can be changed
// freely, and becomes an input only when the game advances. So `undo` never steps through a player's edits.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "game/store/game.hpp"
#include "game/store/private_file.hpp"

namespace muster::service {

/// It reads the game's present turn once, so make another after the game has changed.
class SavedSheets {
 public:
  explicit SavedSheets(Game& game) : game_(game), session_(game.session()), tray_(game.in_tray()) {}

  /// The one for the turn that his page is now about.
  std::optional<SavedSheet> of(const Person& who) { return of(who, turn_in_hand(who)); }
  /// One that an undo has brought back, or that the game has gone past, is unfinished.
  std::optional<SavedSheet> of(const Person& who, int for_turn);
  /// It changes with his own sheet and with the phase, and with nothing that any other player does.
  std::int64_t revision_of(const Person& who);
  void save(const Person& who, std::string text, SavedSheet::State state, int for_turn);
  /// After going back: what was ready for a later moment must be looked at again.
  void reopen_later_ones();
  /// Makes the correction. A sheet that it strikes out is not handed back, as one that is undone would be.
  void keep_closed_through(const std::function<void()>& correction);

  /// This turn, or the next if nothing more of this one is wanted from him.
  int turn_in_hand(const Person& who);
  Filing filing_of(const Person& who, int for_turn);
  /// As `orders` would read it. An empty text has no lines.
  Receipt read(const Person& who, const std::string& text, int for_turn, bool is_partial = false);

  /// A copy of the game that has taken the sheets which are not unfinished; only one side's, if it is named.
  Session with_finished(SideId only = absent);
  /// Takes those that count, with the unfinished ones of the sides that are `late`, as one step for `undo`.
  Steps take(std::span<const Viewer> late = {});
  /// Takes one, if there is anything in it to take. If it is `late`, lines that no longer read are left out.
  std::optional<Step> take_one(const Person& who, const SavedSheet& saved, bool is_late);

  const Steps& steps_of_turn();

 private:
  SavedSheet::Moment present_moment();
  int sheets_taken_from(const Person& who);
  std::int64_t saves_by(const Person& who);
  std::optional<SavedSheet> left_over(const Person& who, const std::vector<SavedSheet>& sheets, int for_turn);
  std::optional<Input> input_for(const Person& who, const SavedSheet& saved, bool is_partial);
  void keep_partners_lines(const Person& who, int for_turn);
  bool needs_a_pass(const Person& who, const Receipt& receipt, bool is_ready);

  Game& game_;
  Session& session_;
  InTray tray_;
  std::optional<Steps> steps_;
};

/// What is held of his orders and answers, and whether that amounts to a sheet.
struct HeldText {
  std::string text;
  bool is_sheet = false;
  bool has_orders = false;
};

/// Of several who share a side, only the first is shown what was sent for the side as a whole.
HeldText held_text(Session& session, SideId side, const Filing& filing);

/// Takes the saved sheets that count, and then advances.
Steps advance_with_saved(Game& game, const Advance& how = {});

}  // namespace muster::service
