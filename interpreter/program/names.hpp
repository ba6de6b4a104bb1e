// Names from the rules as words in a sentence.
#pragma once

#include <string>
#include <string_view>

namespace muster {

/// "HighTide" and "high_tide" as "High tide" and "high tide".
std::string name_in_words(std::string_view name);

}  // namespace muster
