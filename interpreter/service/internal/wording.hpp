// The one way out for errors: whatever the layers below throw becomes an Error that is safe for its reader.
#pragma once

#include "service/error.hpp"

namespace muster::service {

class SourceFinder;

/// With a `finder`, the places in a stored game's rules are given as they are on disk.
Error worded_for(Viewer viewer, const GameError& error, const SourceFinder* finder);

/// Likewise for the exception that is being handled. Running out of memory is thrown on.
Error current_error_for(Viewer viewer, const SourceFinder* finder);

/// Does work that involves no stored game.
template <class Work>
auto answering(Viewer viewer, const Work& work) {
  try {
    return work();
  } catch (const std::exception&) {
    throw current_error_for(viewer, nullptr);
  }
}

}  // namespace muster::service
