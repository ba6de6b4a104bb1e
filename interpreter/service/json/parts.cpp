#include "service/json/parts.hpp"

#include "support/overloaded.hpp"

namespace muster::service {

std::string json_text(const Json& document) {
  return document.dump(2, ' ', true, Json::error_handler_t::replace) + "\n";
}

Json merged(Json first, const Json& second) {
  first.update(second);
  return first;
}

Json place_json(const FilePlace& place) {
  return {{"file", place.file}, {"line", place.position.line}, {"column", place.position.column}};
}

Json value_json(const Value& value) {
  return std::visit(Overloaded{[](std::monostate) { return Json(); },
                               [](const std::vector<Value>& items) { return array_of(items, value_json); },
                               [](const auto& scalar) { return Json(scalar); }},
                    value.data);
}

}  // namespace muster::service
