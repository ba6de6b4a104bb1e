// Immutable lists and text, addressed by index so that a copy of the arena is a copy of the values.
// Each is its length and then its content. Adding may move the storage: a span or string_view lasts
// only until the next addition, and must not be what is added.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "program/word.hpp"

namespace muster {

class Arena {
 public:
  Arena();

  Word add(std::span<const Word> items);
  Word add_text(std::string_view text);

  [[nodiscard]] std::span<const Word> items(Word list) const {
    return {words_.data() + list + 1, static_cast<std::size_t>(words_[list])};
  }
  [[nodiscard]] std::vector<Word> copy(Word list) const { return {items(list).begin(), items(list).end()}; }
  [[nodiscard]] std::string_view text(Word text) const;
  [[nodiscard]] const Word* data() const { return words_.data(); }
  [[nodiscard]] std::size_t size() const { return words_.size(); }

  /// From now on equal additions get one index, so that states can be compared word by word.
  void share_equal_values() { sharing_ = true; }

 private:
  Word shared(std::size_t start);

  std::vector<Word> words_;
  bool sharing_ = false;
  std::unordered_map<std::string, Word> shared_;
};

}  // namespace muster
