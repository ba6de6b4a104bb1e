#include "program/names.hpp"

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

}  // namespace muster
