// A world as JSON, all by name, so that it can be put back under another build or amended rules.
//
//   things     in order of creation: {id, kind, name, fields}, with `from` and `to` for a link, `on` and
//              `until` for an effect, or just {id, gone} for one that was removed but is still referred to
//   states     by name, with the settings and the calendar
//   decks      by name: {stock, pile, shuffled}
//   sightings  {side, thing, kind, fact, turn, value, name, shown}, and perhaps umpires_name
//   labels     {reader, thing, name}, for things marked `numbered_apart`; no reader is the public
//
// An id is a name from the data, or "Kind.name" where that alone would be unclear; "relation(from, to)" for
// a link; or "#n" for the nth other thing. It holds within one snapshot. What lasts is a thing's `identity`,
// which is left out where it follows from the data.
#pragma once

#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <string>
#include <vector>

#include "engine/state.hpp"

namespace muster::games {

using Json = nlohmann::json;

/// The new names of an amendment. It notes which were used, so that a misspelt one can be refused.
class Renames {
 public:
  Renames() = default;
  /// Each is "OLD=NEW". Throws GameError.
  explicit Renames(const std::vector<std::string>& pairs);

  /// `scope` is the kind, record or enum that the name belongs to, if any.
  std::string operator()(const std::string& name, const std::string& scope = {}) const;
  [[nodiscard]] std::vector<std::string> unused() const;

 private:
  std::map<std::string, std::string> names_;
  mutable std::set<std::string> used_;
};

/// Whether a snapshot holds it. The engine keeps the others up from links and effects.
bool is_saved(const Program& program, const Field& field);
/// "Kind.field", or the name of a value.
std::string fact_key(const Program& program, const Fact& fact, const Renames& renames = {});

struct Snapshot {
  Json world;
  std::map<std::string, Word> handles;  ///< by id
};

/// The data's names that cannot be ids by themselves.
std::set<std::string> unclear_names(const Program& program, const Renames& renames = {});

Snapshot save_world(State& state);
/// Snapshots that are to be compared must agree on what is `unclear`.
Snapshot save_world(State& state, const Renames& renames, const std::set<std::string>& unclear);

/// Throws GameError if it is nested too deeply to be copied or printed, and Json::exception if it is not
/// JSON.
Json parse_position(const std::string& text);

/// Replaces the state's world, and gives all that does not fit its rules. A world that is `amended` may
/// lack fields, which take their defaults, and hold removed things, which are let go of.
std::vector<std::string> restore_world(State& state, const Json& world, bool amended);

/// The world of `before` as the rules of `fresh` should have it. `unplayed` and `fresh` are the game as
/// the old and the new rules fill it from their data. Adds what would be lost to `problems`.
Json carry_over(State& before, State& unplayed, State& fresh, const Renames& renames,
                std::vector<std::string>& problems);

}  // namespace muster::games
