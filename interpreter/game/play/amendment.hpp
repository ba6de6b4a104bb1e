// A change of rules in play. A game keeps it as a patch that holds the changed lines themselves, so a
// transcript can rebuild an amended game whatever has become of the files.
#pragma once

#include <cstdint>
#include <optional>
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

/// Lines that give way to others.
struct FileEdit {
  std::string name;
  /// From 1, in the file as the edits before this leave it. With none, `added` is the whole file.
  std::optional<std::size_t> line;
  std::vector<std::string> removed;
  std::vector<std::string> added;

  bool operator==(const FileEdit&) const = default;
};

/// An amendment as what differs from the rules before it.
struct RulesPatch {
  std::vector<std::string> settings;
  std::vector<std::string> renames;
  std::optional<std::string> main;
  std::optional<std::vector<std::string>> overlays;
  std::vector<std::string> dropped;  ///< files
  std::vector<FileEdit> edits;

  [[nodiscard]] bool changes_nothing() const { return *this == RulesPatch{}; }
  bool operator==(const RulesPatch&) const = default;
};

enum class Patching : std::uint8_t { changed_lines, whole_files };

RulesPatch make_patch(const Bundle& before, const Amendment& amendment,
                      Patching patching = Patching::changed_lines);

/// Throws GameError if it was made for other rules.
Amendment apply_patch(const Bundle& before, const RulesPatch& patch);

/// One line each: "set NAME=VALUE", "rename OLD=NEW", "main FILE", "with FILE..." and "drop FILE". After
/// "file NAME" come all its lines, each behind "+"; after "edit NAME LINE" those that go, behind "-", and
/// those that come.
std::string write_patch(const RulesPatch& patch);

/// Throws GameError.
RulesPatch read_patch(std::string_view text);

}  // namespace muster
