// What each name declared at the top of the rules, or in the data, stands for.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "program/index.hpp"
#include "support/source.hpp"

namespace muster {

class Compilation;

struct Symbol {
  enum class Kind : std::uint8_t {
    broken,
    global,
    resource,
    enumeration,
    member,
    record,
    kind,
    thing,
    deck,
    routine
  };
  Kind kind = Kind::broken;
  int index = absent;
  int member = absent;
  Span span;
  std::string summary;
  std::string doc;

  // Its index, for those who know what it names.
  [[nodiscard]] GlobalId global() const { return GlobalId(index); }
  [[nodiscard]] KindId thing_kind() const { return KindId(index); }
  [[nodiscard]] ThingId thing() const { return ThingId(index); }
  [[nodiscard]] DeckId deck() const { return DeckId(index); }
};

class Symbols {
 public:
  /// Adds a meaning, and tells the editor of its definition.
  void define(Compilation& compilation, const std::string& name, Symbol symbol);
  /// A broken name has had its error, so its uses cause no more.
  void add_broken(const std::string& name) { meanings_[name].emplace_back(); }
  void replace_with_broken(const std::string& name) { meanings_[name] = {Symbol()}; }

  /// Several meanings are possible only among enum members and things.
  [[nodiscard]] const std::vector<Symbol>& meanings(const std::string& name) const;
  [[nodiscard]] const Symbol* find(const std::string& name, Symbol::Kind kind) const;
  /// In alphabetical order.
  [[nodiscard]] std::vector<std::string> names() const;

 private:
  std::unordered_map<std::string, std::vector<Symbol>> meanings_;
};

}  // namespace muster
