// Who is looking or speaking, and who may be told.
#pragma once

#include <compare>

#include "program/index.hpp"

namespace muster {

/// A side, the umpire or the public. There is no default: whatever shows a game must be told to whom.
class Viewer {
 public:
  /// No side at all sees only what is public.
  constexpr Viewer(SideId side)
      : code_(side < 0 ? public_code : int{side}) {}  // NOLINT(google-explicit-constructor)

  /// As a register or a game file holds it.
  static constexpr Viewer from_code(Word code) { return Viewer(static_cast<int>(code)); }
  [[nodiscard]] constexpr Word code() const { return code_; }

  [[nodiscard]] constexpr bool is_side() const { return code_ >= 0; }
  /// Absent for the umpire and the public.
  [[nodiscard]] constexpr SideId side() const { return is_side() ? SideId(code_) : SideId(); }

  constexpr auto operator<=>(const Viewer&) const = default;

  static constexpr int umpire_code = -1;
  static constexpr int public_code = -2;

 private:
  constexpr explicit Viewer(int code) : code_(code) {}

  int code_;
};

inline constexpr Viewer the_umpire = Viewer::from_code(Viewer::umpire_code);
inline constexpr Viewer the_public = Viewer::from_code(Viewer::public_code);

/// One bit for each side. The umpire is in every audience.
using Audience = Word;
inline constexpr Audience only_umpire = 0;
inline constexpr Audience everyone = -1;

constexpr Audience only(Viewer viewer) {
  return viewer.is_side() ? Audience{1} << viewer.side() : only_umpire;
}

constexpr bool includes(Audience audience, Viewer viewer) {
  if (viewer == the_public) return audience == everyone;
  return viewer == the_umpire || (audience & only(viewer)) != 0;
}

}  // namespace muster
