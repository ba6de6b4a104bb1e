// Counts by key, for the `limit`s of orders. It is emptied every turn, so clearing keeps its storage.
#pragma once

#include <span>
#include <vector>

#include "engine/world/buffer.hpp"
#include "program/word.hpp"

namespace muster {

class Tally {
 public:
  /// The count of a limit under a key, which starts at 0.
  Word& at(int limit, std::span<const Word> key);
  /// The same, without making an entry.
  Word count(int limit, std::span<const Word> key);
  void clear();
  /// Limit, key length, key and count of each entry, in order of arrival.
  [[nodiscard]] std::span<const Word> entries() const { return entries_; }

 private:
  std::uint32_t& bucket(Word limit, std::span<const Word> key);
  [[gnu::noinline]] void grow();

  Buffer<Word> entries_;
  std::vector<std::uint32_t> buckets_;  ///< open addressing; an entry's offset plus one
  std::size_t size_ = 0;
};

}  // namespace muster
