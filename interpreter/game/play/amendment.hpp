// A change of rules in play, as text that holds the changed lines themselves. So a transcript can
// rebuild an amended game whatever has become of the files.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "compile/load/rule_set.hpp"

namespace muster {

struct Amendment {
  Bundle bundle;                      ///< the new rules, whole
  std::vector<std::string> settings;  ///< "years=5"; the others keep their values
  std::vector<std::string> renames;   ///< "OLD=NEW": a kind, thing, state, member, or field ("Kind.old=new")
};

enum class Patching : std::uint8_t { changed_lines, whole_files };

/// Only what differs from `before`. Empty if nothing does.
std::string write_amendment(const Bundle& before, const Amendment& amendment,
                            Patching patching = Patching::changed_lines);
/// Throws GameError.
Amendment read_amendment(const Bundle& before, std::string_view text);

}  // namespace muster
