// What a campaign's files declare, taken from their syntax alone, so that it is there even when they
// do not compile, and includes what a variant has since replaced.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "compile/load/rule_set.hpp"

namespace muster::lsp {

struct Symbol {
  enum class Kind : std::uint8_t {
    type,
    enumeration,
    member,
    field,
    variable,
    function,
    event,
    thing,
    other
  };
  Kind kind = Kind::other;
  std::string name;
  std::string detail;  ///< its keyword, or what it belongs to
  std::string doc;     ///< its ## comment and attributes
  Span span;
  Span name_span;
  bool declares = true;  ///< false for a modifier, handler or `extend`, whose name is its target's
  std::vector<Symbol> members;
};

/// The declarations of one rules file, in order.
std::vector<Symbol> symbols_of(const Sources& sources, std::uint32_t file);

/// The kinds and relations that a data file fills, each with its things as members.
std::vector<Symbol> symbols_of(const DataFile& data);

}  // namespace muster::lsp
