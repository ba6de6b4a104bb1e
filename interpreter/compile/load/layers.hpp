// Lays each layer of a campaign over those below it. Declarations come in any order, so within a
// layer all removals come first, then what is new, then replacements, then additions to what stands.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "compile/load/identity.hpp"
#include "compile/load/rule_set.hpp"

namespace muster {

struct NamedData {
  std::string name;  ///< of its file
  DataFile file;
  Span line;  ///< its `data` line
};

struct Layer {
  bool overlay = false;  ///< from --with, so written with no knowledge of the other overlays
  std::vector<Node> declarations;
  std::vector<NamedData> data;
};

class Layers {
 public:
  /// Asked of two declarations or fields of one name: whether the earlier gives the name up.
  using GivesWay = std::function<bool(const Node& earlier, const Node& later)>;

  Layers(RuleSet& rules, Diagnostics& diagnostics, GivesWay gives_way)
      : rules_(rules), diagnostics_(diagnostics), gives_way_(std::move(gives_way)) {}

  void lay(Layer layer);
  /// Something could not be read, so it is no news that a variant's target is missing.
  void excuse_missing() { incomplete_ = true; }
  /// Moves what stands into the rule set.
  void finish();

 private:
  struct Slot {
    Declaration declaration;
    Identity identity;
    bool replaced = false;
    bool removed = false;
  };
  using Slots = std::vector<Slot*>;

  void add(Node node);
  void remove(ast::Removal removal);
  void remove_data(ast::Removal removal);
  void replace(Node change);
  void check_clash(const Slot& slot, const Node& replacement);
  void amend(Node change);
  void offer_fields(const Node& target, const Node& addition);

  /// Those that stand under this space and name, whatever their label.
  Slots named(const Identity& identity);
  /// Those that a variant means, or none, with an error.
  Slots targets(const Identity& identity, std::string_view keyword, std::string_view verb, Span span);

  RuleSet& rules_;
  Diagnostics& diagnostics_;
  GivesWay gives_way_;
  std::vector<Slot> slots_;
  std::multimap<std::pair<std::string, std::string>, std::size_t> index_;
  std::vector<NamedData> data_;
  std::set<int> overlays_;
  int layer_ = 0;
  bool incomplete_ = false;
};

}  // namespace muster
