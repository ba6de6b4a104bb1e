// What a declaration is known by, when another repeats, replaces, extends or removes it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "grammar/ast/files.hpp"

namespace muster {

struct Identity {
  /// Whether two declarations may have one identity. Those that do are replaced or removed together.
  enum class Repeats : std::uint8_t { never, within_layer, freely };

  std::string space;  ///< empty for the names that expressions use, else the declaration's keyword
  std::string name;
  std::string label;  ///< tells apart the modifiers, handlers and bans of one target
  Repeats repeats = Repeats::never;
};

Identity identity_of(const Node& declaration, const Sources& sources);

/// What a `remove` names, or nothing if its keyword starts no declaration.
std::optional<Identity> identity_removed_by(ast::Removal removal);

/// The word that starts a declaration.
std::string_view keyword_of(const Node& declaration);

/// `modify price "Sale"`, as messages show it.
std::string describe(std::string_view keyword, const Identity& identity);

}  // namespace muster
