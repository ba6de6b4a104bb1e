// Names from the rules as words in a sentence.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace muster {

/// "HighTide" and "high_tide" as "High tide" and "high tide".
std::string name_in_words(std::string_view name);

/// The author's words for a field, state or fact, or else its name in words.
template <class Named>
std::string words_for_name(const Named& named) {
  return named.called.empty() ? name_in_words(named.name) : named.called;
}

/// "5 stones", "1 stone", "1 gold". A resource is named in the plural, if it has one.
std::string amount_in_words(std::int64_t amount, std::string_view resource);

/// "Rome's", "Franks'"
std::string possessive(const std::string& name);

}  // namespace muster
