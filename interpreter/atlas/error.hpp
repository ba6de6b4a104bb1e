// A map's file cannot be used.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <utility>

namespace muster::atlas {

/// Of a picture, a drawing or a coast.
inline constexpr std::size_t max_file_bytes = std::size_t{8} << 20U;

struct BadFile : std::runtime_error {
  /// `reason` follows "cannot use FILE: ".
  BadFile(const std::string& reason, std::string what_to_do, std::size_t where = 0)
      : std::runtime_error(reason), hint(std::move(what_to_do)), offset(where) {}

  std::string hint;
  std::size_t offset;  ///< in the file's text; 0 if the fault has no one place
};

}  // namespace muster::atlas
