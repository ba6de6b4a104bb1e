// How the umpire has chosen to have the game kept moving. It is in the private file's settings.
#pragma once

#include "site/internal/served.hpp"

namespace muster::site {

struct Schedule {
  enum class Runs : std::uint8_t {
    when_told,
    when_ready,   ///< by itself, once nobody is awaited
    at_deadline,  ///< and after the grace, with default orders for those who are late
  };

  Runs runs = Runs::when_told;
  int every_days = 0;  ///< from one deadline to the next; 0 if the umpire sets each
  int remind_hours = 24;
  int grace_minutes = 0;
  std::int64_t anchor = 0;  ///< a deadline from which the later ones are counted
  std::int64_t paused_at = 0;
  std::int64_t paused_deadline = 0;

  static Schedule in(PrivateFile& file);
  void save_in(PrivateFile& file) const;
  [[nodiscard]] Json json() const;

  [[nodiscard]] bool runs_by_itself() const { return runs != Runs::when_told && paused_at == 0; }
  [[nodiscard]] std::int64_t end_of_grace(std::int64_t deadline) const {
    return deadline + grace_minutes * 60;
  }
};

/// The first time, every so many days from the anchor and at its local hour, that is no sooner than
/// `earliest`.
std::int64_t next_in_series(std::int64_t anchor, int days, std::int64_t earliest);

inline constexpr std::int64_t seconds_in_an_hour = 3600;
inline constexpr std::int64_t seconds_in_a_day = 24 * seconds_in_an_hour;

}  // namespace muster::site
