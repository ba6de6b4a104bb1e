#include "program/names.hpp"

#include <algorithm>

namespace muster {

std::string name_in_words(std::string_view name) {
  std::string words;
  for (std::size_t i = 0; i < name.size(); ++i) {
    const char c = name[i];
    const bool opens_word = i > 0 && c >= 'A' && c <= 'Z' && name[i - 1] >= 'a' && name[i - 1] <= 'z';
    if (opens_word) words += ' ';
    words += c == '_' ? ' ' : (opens_word ? static_cast<char>(c - 'A' + 'a') : c);
  }
  return words;
}

std::string amount_in_words(std::int64_t amount, std::string_view resource) {
  std::string noun(resource);
  std::ranges::replace(noun, '_', ' ');
  const auto ends = [&](std::string_view ending) { return noun.size() > 3 && noun.ends_with(ending); };
  if (amount == 1 && ends("ies")) {
    noun.replace(noun.size() - 3, 3, "y");
  } else if (amount == 1 && (ends("ches") || ends("shes") || ends("xes") || ends("sses"))) {
    noun.resize(noun.size() - 2);
  } else if (amount == 1 && ends("s") && !ends("ss") && !ends("us") && !ends("is")) {
    noun.pop_back();
  }
  return std::to_string(amount) + ' ' + noun;
}

std::string possessive(const std::string& name) { return name + (name.ends_with('s') ? "'" : "'s"); }

}  // namespace muster
