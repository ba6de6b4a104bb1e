// What a learning bot takes a campaign's fields and relations to mean. It guesses from their types, and an
// author may correct it.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "program/program.hpp"

namespace muster::learning {

enum class Role : std::uint8_t { owner, place, strength };
inline constexpr std::array all_roles{Role::owner, Role::place, Role::strength};
inline constexpr std::array<std::string_view, 3> role_names{"owner", "place", "strength"};

struct KindRoles {
  std::array<FieldId, 3> fields;  ///< by Role; absent where it has none
  bool is_place = false;
  bool is_side = false;

  [[nodiscard]] FieldId field(Role role) const { return fields.at(static_cast<std::size_t>(role)); }
  /// A side is its own owner, and a place its own place.
  [[nodiscard]] bool is_its_own(Role role) const {
    return role == Role::owner ? is_side : role == Role::place && is_place;
  }
  [[nodiscard]] bool is_on_map() const { return is_place || field(Role::place) != absent; }
};

struct Roles {
  IndexVector<KindId, KindRoles> kinds;
  std::vector<RelationId> map;  ///< those that join places
};

/// What is settled, and so is not guessed.
struct Corrections {
  struct Line {
    KindId kind;  ///< and its descendants, unless they have lines of their own
    Role role;
    FieldId field;  ///< absent for none
  };
  std::vector<Line> lines;
  std::optional<std::vector<RelationId>> map;
};

/// Whether its type allows it.
bool can_serve(const Program& program, const Field& field, Role role);

Roles guess_roles(const Program& program, const Corrections& corrections);

/// Whether one kind is the other or descends from it, either way round.
inline bool are_akin(const Program& program, KindId one, KindId other) {
  return program.is_a(one, other) || program.is_a(other, one);
}

}  // namespace muster::learning
