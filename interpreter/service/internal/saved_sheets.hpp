// The sheets that players have saved from their pages. Each waits in the game file, where it can be changed
// freely, and becomes an input only when the game advances. So `undo` never steps through a player's edits.
#pragma once

#include <optional>
#include <span>

#include "game/store/game.hpp"
#include "game/store/private_file.hpp"

namespace muster::service {

/// It reads the game's present turn once, so make another after the game has changed.
class SavedSheets {
 public:
  explicit SavedSheets(Game& game) : game_(game), session_(game.session()), tray_(game.in_tray()) {}

  /// His present one. One that an undo has brought back is unfinished.
  std::optional<SavedSheet> of(const Person& who);
  /// It changes with his own sheet and with the turn, and with nothing that any other player does.
  std::int64_t revision_of(const Person& who);
  void save(const Person& who, std::string text, SavedSheet::State state);
  /// A sheet that has come by another way takes its place.
  void close(const Person& who);
  /// After going back: what was ready for a later moment must be looked at again.
  void reopen_later_ones();

  /// How his sheet would be filed.
  Filing filing_of(const Person& who);
  /// As `orders` would read it. An empty text has no lines.
  Receipt read(const Person& who, const std::string& text, bool is_partial = false);

  /// A copy of the game that has taken the sheets which are not unfinished; only one side's, if it is named.
  Session with_finished(SideId only = absent);
  /// Takes those that count, with the unfinished ones of the sides that are `late`, as one step for `undo`.
  Steps take(std::span<const Viewer> late = {});

  const Steps& steps_of_turn();

 private:
  SavedSheet::Place place_of(const Person& who);
  std::int64_t saves_by(const Person& who);
  std::optional<Input> input_for(const Person& who, const SavedSheet& saved, bool is_partial);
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

HeldText held_text(Session& session, SideId side, const Filing& filing);

/// Takes the saved sheets that count, and then advances.
Steps advance_with_saved(Game& game, const Advance& how = {});

}  // namespace muster::service
