// `--json`: one document on standard output, with its keys in the order written.
#pragma once

#include <nlohmann/json.hpp>

#include "front/cli/printing/output.hpp"

namespace muster {

using Json = nlohmann::ordered_json;

/// Pure ASCII, so that any text survives unchanged and still cannot control a terminal.
inline std::string json_text(const Json& document) {
  return document.dump(2, ' ', true, Json::error_handler_t::replace) + "\n";
}

inline void print_json(const Json& document) { print(json_text(document)); }

/// An object that begins with where something is written, and goes on with `rest`.
inline Json located_json(const Sources& sources, Span span, const Json& rest) {
  const Position position = sources.position(span);
  Json json = {{"file", sources.file(span.file).path}, {"line", position.line}, {"column", position.column}};
  json.update(rest);
  return json;
}

}  // namespace muster
