// Text typed at the command line, compiled on top of a campaign and thrown away once it has run.
//
// An overlay's Program is a copy of the campaign's with more functions, types and texts at the ends of
// their tables. Every index means the same in both, so a game can run under either. The world never refers
// to what was added: the compiler copies an overlay's texts into the arena, and adds no fact for it.
#pragma once

#include "program/program.hpp"

namespace muster {

struct Overlay {
  explicit Overlay(const Program& base) : sources(*base.sources), program(base) {
    program.sources = &sources;
  }
  Overlay(const Overlay&) = delete;
  Overlay& operator=(const Overlay&) = delete;

  [[nodiscard]] const Type* result_type() const { return program.functions[function].result; }

  Sources sources;  ///< the campaign's, then the typed text
  Program program;
  FunctionId function = absent;  ///< has no parameters; absent if the text has errors
};

}  // namespace muster
