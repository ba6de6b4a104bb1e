// What a use case gives back: plain data that holds no lock, and nothing that its reader may not know.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "support/diagnostic.hpp"

namespace muster::service {

struct Warning {
  std::string message;
  std::string hint;
  bool operator==(const Warning&) const = default;
};

using Warnings = std::vector<Warning>;

/// With no hints.
inline Warnings warnings_of(const std::vector<std::string>& messages) {
  Warnings warnings;
  for (const std::string& message : messages) warnings.push_back({message});
  return warnings;
}

template <class Value>
struct Response {
  Value value;
  Warnings warnings;
};

/// Diagnostics, with the text that they point into.
struct Problems {
  std::vector<Diagnostic> diagnostics;
  std::shared_ptr<const Sources> sources;

  [[nodiscard]] bool empty() const { return diagnostics.empty(); }
};

/// The numbers are 0 if there is no place.
struct FilePlace {
  std::string file;
  Position position;
};

inline FilePlace place_in(const Sources& sources, Span span) {
  return {sources.file(span.file).path, sources.position(span)};
}

}  // namespace muster::service
