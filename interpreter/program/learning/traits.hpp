// What a learning bot notices about a thing, and about how its side stands. engine/learning/ measures each.
// Stored games depend on that, so a trait that has been released keeps its name and its meaning.
#pragma once

#include <string>
#include <vector>

#include "program/learning/roles.hpp"

namespace muster::learning {

/// Whose a thing is, as one side sees it.
enum class Allegiance : std::uint8_t { mine, rivals, nobodys };
inline constexpr std::array all_allegiances{Allegiance::mine, Allegiance::rivals, Allegiance::nobodys};
inline constexpr std::array<std::string_view, 3> allegiance_names{"mine", "a rival's", "nobody's"};

/// An enum has a feature for each of this many members.
inline constexpr int most_members_noticed = 16;

struct Trait {
  enum class Test : std::uint8_t {
    // What it is. `detail` is an Allegiance, a kind, or one of the data's things.
    allegiance,
    is_kind,
    is_thing,
    // Its field.
    amount,     ///< a number, or how many it holds
    is_set,     ///< true, or not none, or not empty
    is_member,  ///< `detail` of its enum
    names_me,
    item_mean,  ///< of field `detail` of the things that it holds
    sighting,   ///< the last of fact `detail`
    // A field of sides.
    named_by_me,
    named_by_owner,
    owner_named_by_me,
    // Its owner, if that is a rival.
    owners_lead,
    owner_leads,
    owners_might,
    owners_border,
    owners_distance,
    // Its place. `detail` is an Allegiance, or an index into Traits::landmarks.
    strength_here,
    strength_nearby,
    open_borders,
    landmark_here,
    landmark_distance,
    // The side's own standing.
    progress,
    first_turn,
    last_turn,
    endgame,
    counter_is,  ///< `global` has the member `detail`
    leading,
    lead,
    might,
    holding_count,  ///< of kind `detail`
  };
  Test test;
  std::string name;
  FieldId field = absent;
  int detail = 0;
  GlobalId global = absent;
};

/// A sort of thing to which the way matters, such as a rival's town.
struct Landmark {
  KindId kind;
  Allegiance allegiance;
  std::string name;
};

struct Traits {
  Traits(const Program& program, Roles guessed);

  Roles roles;
  std::vector<KindId> followed;  ///< the kinds whose things it looks over before each decision
  std::vector<Landmark> landmarks;
  IndexVector<KindId, std::vector<Trait>> of_kind;
  std::vector<Trait> of_situation;       ///< of the side itself
  IndexVector<FieldId, FactId> fact_of;  ///< absent if the rules never reveal the field
};

}  // namespace muster::learning
