// YAML and CSV to Datum. No scalar is interpreted here, so `No`, `Null` and `0104` keep their
// spelling, and every span points into the file.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "compile/load/rule_set.hpp"

namespace muster {

enum class DataFormat : std::uint8_t { yaml, csv };

std::optional<DataFormat> data_format_of(std::string_view file_name);

/// Without what comes along when data is pasted from a web page: no-break spaces, and the ``` lines
/// round a block of code. Lines and columns stay where they were.
std::string unpasted(const std::string& text);

/// Of YAML. `kind` is the name after `as`, or null.
DataFile read_data(const Sources& sources, std::uint32_t file, const Node* kind, Diagnostics& diagnostics);

/// The document, or an empty datum after a mistake that stops the reading.
Datum read_yaml(const Sources& sources, std::uint32_t file, Diagnostics& diagnostics);

/// The keys of one map.
class KeySet {
 public:
  /// False, with an error that shows both places, if it was there already.
  bool add(const std::string& key, Span span, Diagnostics& diagnostics,
           const char* hint = "Join the two, or rename one.");
  [[nodiscard]] bool contains(const std::string& key) const { return seen_.contains(key); }

 private:
  std::map<std::string, Span> seen_;
};

}  // namespace muster
