// The world through one viewer's eyes. This folder reads fields and calls rules only through a Lens,
// which turns whatever the viewer may not see into a blank.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/state.hpp"

namespace muster {

/// A value with its type. One that is unseen is `none`, like one that is absent.
struct VisibleValue {
  Word value = none;
  const Type* type = nullptr;

  [[nodiscard]] bool is(Tag tag) const { return value != none && type->is(tag); }
};

struct Lens {
  State& state;
  Viewer viewer;

  [[nodiscard]] const Program& program() const { return *state.program; }
  [[nodiscard]] bool sees(Word thing) const;

  [[nodiscard]] VisibleValue field(Word thing, const Field& field) const;
  [[nodiscard]] VisibleValue call(FunctionId function, std::span<const Word> arguments = {}) const;
  [[nodiscard]] std::vector<Word> rows(const View& view) const;
  [[nodiscard]] VisibleValue cell(const Column& column, Word row) const;

  /// Blank for none, false and an empty collection, so that a table shows only what is there.
  [[nodiscard]] std::string text(VisibleValue seen) const;
  /// The number of the side that it is, or absent.
  [[nodiscard]] SideId side(VisibleValue seen) const;
};

/// The kind's first field that holds a side, or null.
const Field* owner_field(const Program& program, KindId kind);

/// Whether a field holds a place's [x, y], by the convention that serves when no map is declared.
bool is_position(const Field& field);

}  // namespace muster
