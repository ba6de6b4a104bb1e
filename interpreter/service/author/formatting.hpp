// Tidying rules files. A file keeps its line ends, and its letters even if its encoding is only a guess.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "service/response.hpp"

namespace muster::service {

/// The file itself, or all that are below a folder, sorted. No link is followed.
std::vector<std::string> rules_files_at(const std::string& path);

struct Formatted {
  Problems problems;
  std::optional<std::string> bytes;  ///< nothing if it has a syntax error
  bool differs = false;
};

struct FormatRequest {
  std::string path;
  std::optional<std::string> bytes;  ///< if these are given, the path is only what messages call them
  bool rewrite = false;              ///< the file, if it differs; or the given bytes, with Unix line ends
};

Response<Formatted> format_rules_file(const FormatRequest& request);

}  // namespace muster::service
