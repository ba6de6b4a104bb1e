// The one exception that this folder lets out. Whatever threw it has changed nothing.
#pragma once

#include <stdexcept>

namespace muster {

/// Its message is complete, may have several lines, and is meant for the umpire. One that comes from
/// the rules is a rendered diagnostic, and so begins with "error: ".
struct GameError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace muster
