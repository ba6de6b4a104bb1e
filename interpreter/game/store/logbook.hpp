// What a game file notes about the running of the game. None of it is an input, so none of it changes how the
// game comes out, and none is in its transcript.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/store/database.hpp"
#include "program/index.hpp"

namespace muster {

/// A sheet or a message that has come. Times are in seconds since 1970.
struct Arrival {
  int turn = 0;  ///< that it is for
  SideId side;   ///< absent if it was taken for nobody's
  std::string author;
  std::int64_t time = 0;
  std::string message;  ///< a digest that tells it from any other; empty for a sheet in a plain file
  bool is_taken = false;
};

class Logbook {
 public:
  explicit Logbook(games::Database& database) : database_(database) {}

  /// One that is taken must be the game's last input.
  void add(const Arrival& arrival);
  /// The last time that this message was read.
  std::optional<Arrival> arrival_of(const std::string& message);
  /// A side's sheets for a turn, oldest first, but for those that have been undone.
  std::vector<Arrival> sheets_of(SideId side, int turn);
  /// When the latest message that was taken from him was sent; 0 if there is none.
  std::int64_t latest_message_from(SideId side, const std::string& author);

  std::optional<std::int64_t> deadline(int turn);
  void set_deadline(int turn, std::optional<std::int64_t> time);

  /// The side that the umpire plays himself, or absent.
  SideId umpires_side();
  void set_umpires_side(SideId side);

 private:
  games::Database& database_;
};

}  // namespace muster
