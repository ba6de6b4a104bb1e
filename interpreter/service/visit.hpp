// Which game a request is about, and who will see the response.
#pragma once

#include <string>
#include <variant>

#include "engine/viewer.hpp"

namespace muster::service {

/// A side that is known only by its name, its player's, or a unique prefix of either.
struct SideName {
  std::string text;
};

/// Who will see a response, with its warnings and errors. It has no default. It grants nothing: a front end
/// decides who may call which use case.
using Reader = std::variant<Viewer, SideName>;

struct Visit {
  std::string game;  ///< the path of its file
  Reader reader;
  /// For the umpire, looking through another's eyes: a rule such as a `seen by` may fail only for a side.
  bool umpires_errors = false;
  /// The umpire is asking, and so may act for any side, whoever the reader is.
  bool is_umpires = false;
  /// No reader was named. An umpire who plays a side then reads as that side.
  bool is_usual_reader = false;
};

}  // namespace muster::service
