// A value of the rules language, as plain data.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace muster::service {

/// None, a number, a truth or a list; anything else is its text.
struct Value {
  std::variant<std::monostate, std::int64_t, bool, std::string, std::vector<Value>> data;
};

}  // namespace muster::service
