// Who gives a side's orders and answers.
#pragma once

#include "program/index.hpp"

namespace muster {

/// A person, a built-in bot or one of the campaign's bots.
class SeatHolder {
 public:
  /// The bot must not be absent.
  constexpr explicit SeatHolder(BotId bot) : code_(bot) {}

  /// As a register holds it. A campaign's bot is its index.
  static constexpr SeatHolder from_code(Word code) { return SeatHolder(static_cast<int>(code)); }
  [[nodiscard]] constexpr Word code() const { return code_; }

  /// Absent for a person and the built-in bots.
  [[nodiscard]] constexpr BotId declared_bot() const { return code_ >= 0 ? BotId(code_) : BotId(); }

  constexpr bool operator==(const SeatHolder&) const = default;

 private:
  constexpr explicit SeatHolder(int code) : code_(code) {}

  int code_;
};

inline constexpr SeatHolder person = SeatHolder::from_code(-1);
inline constexpr SeatHolder random_bot = SeatHolder::from_code(-2);
/// Gives no orders and takes every default.
inline constexpr SeatHolder default_bot = SeatHolder::from_code(-3);
/// Is played by Options::tutor, in training.
inline constexpr SeatHolder pupil = SeatHolder::from_code(-4);

}  // namespace muster
