// A trained bot as a declaration in a rules file, laid out as `muster fmt` would.
#pragma once

#include <string>
#include <string_view>

#include "program/learning/policy.hpp"

namespace muster::learning {

inline constexpr std::string_view trained_bot = "Trained";

std::string bot_text(const Program& program, const Policy& policy);

}  // namespace muster::learning
