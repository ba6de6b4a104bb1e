// What players have left in a game file from their pages, and the game has not yet taken. None of it is an
// input, so `undo` leaves it alone and no transcript has it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/store/database.hpp"

namespace muster {

struct SavedSheet {
  enum class State : std::uint8_t {
    unfinished,  ///< it counts only in place of default orders, or of a sheet that is held
    sent,        ///< it counts whenever the umpire advances
    ready,       ///< and with no orders in it, it is a pass
    closed,      ///< the game has taken it, or a later sheet
  };
  struct Moment {
    int turn = 0;
    int runs = 0;  ///< how often the game had been run on in that turn
    auto operator<=>(const Moment&) const = default;
  };

  SideId side;
  std::string author;
  int for_turn = 0;
  Moment saved_at;
  int taken = 0;  ///< how many sheets the game had taken from its author in that turn, before this one
  State state = State::unfinished;
  std::int64_t saves = 0;  ///< how many its author had made, in the whole game
  std::int64_t time = 0;
  std::string text;
};

/// A battle's result, as one of its players has reported it.
struct FiledResult {
  SideId side;
  Audience agreed = 0;  ///< with the side itself
  std::string text;     ///< in the umpire's words: any `meanwhile` orders and then the answer, a line each
};

struct PostedLetter {
  std::string label;  ///< chosen by its sender, so that a repeat is known
  int turn = 0;
  std::string text;  ///< as its sender is shown it
};

class InTray {
 public:
  explicit InTray(games::Database& database) : database_(database) {}

  [[nodiscard]] bool has_sheets();
  /// The latest moment first.
  std::vector<SavedSheet> sheets_of(SideId side);
  /// Replaces any by its author for the same turn and of the same moment. Only a side's latest are kept.
  void put(const SavedSheet& sheet);
  /// Removes those by its author for the same turn that are of a later moment.
  void remove_later_than(const SavedSheet& sheet);

  std::optional<FiledResult> result_of(const std::string& battle);
  void file(const std::string& battle, const FiledResult& result);

  /// Oldest first.
  std::vector<PostedLetter> letters_from(SideId side);
  void note(SideId side, const PostedLetter& letter);

 private:
  games::Database& database_;
};

}  // namespace muster
