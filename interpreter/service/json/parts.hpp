// The pieces that the JSON writers share.
#pragma once

#include <nlohmann/json.hpp>

#include "service/response.hpp"
#include "service/value.hpp"

namespace muster::service {

/// Its keys stay in the order written.
using Json = nlohmann::ordered_json;

std::string json_text(const Json& document);

/// The keys of one object, and then those of another.
Json merged(Json first, const Json& second);

Json place_json(const FilePlace& place);
Json value_json(const Value& value);

template <class Items, class Write>
Json array_of(const Items& items, const Write& write) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(write(item));
  return array;
}

}  // namespace muster::service
