// Running another program on some bytes.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace muster::platform {

struct Filtered {
  enum class Outcome : std::uint8_t { done, missing, failed };
  Outcome outcome = Outcome::failed;
  std::string output;  ///< if it failed, what it said of that
};

/// The first word names a program on the PATH. No shell reads them.
Filtered run_filter(std::vector<std::string> words, std::string_view input);

}  // namespace muster::platform
