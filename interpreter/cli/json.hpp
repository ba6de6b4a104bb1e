// `--json`: one document on standard output, with its keys in the order written.
#pragma once

#include <nlohmann/json.hpp>

#include "cli/output.hpp"

namespace muster {

using Json = nlohmann::ordered_json;

/// Pure ASCII, so that any text survives unchanged and still cannot control a terminal.
inline void print_json(const Json& document) {
  print_line(document.dump(2, ' ', true, Json::error_handler_t::replace));
}

}  // namespace muster
