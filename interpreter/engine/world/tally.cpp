#include "engine/world/tally.hpp"

#include <algorithm>

#include "engine/world/generator.hpp"

namespace muster {

Word& Tally::at(int limit, std::span<const Word> key) {
  if (2 * size_ >= buckets_.size()) grow();
  std::uint32_t& found = bucket(limit, key);
  if (found == 0) {
    found = static_cast<std::uint32_t>(entries_.size() + 1);
    entries_.push_back(limit);
    entries_.push_back(static_cast<Word>(key.size()));
    for (const Word word : key) entries_.push_back(word);
    entries_.push_back(0);
    ++size_;
  }
  return entries_[found + 1 + key.size()];
}

Word Tally::count(int limit, std::span<const Word> key) {
  const std::uint32_t found = size_ == 0 ? 0 : bucket(limit, key);
  return found == 0 ? 0 : entries_[found + 1 + key.size()];
}

void Tally::clear() {
  entries_.clear();
  std::fill(buckets_.begin(), buckets_.end(), 0);
  size_ = 0;
}

std::uint32_t& Tally::bucket(Word limit, std::span<const Word> key) {
  auto hash = static_cast<std::uint64_t>(limit);
  for (const Word word : key) hash = hash * 31 + static_cast<std::uint64_t>(word);
  for (hash = mix(hash);; ++hash) {
    std::uint32_t& slot = buckets_[hash & (buckets_.size() - 1)];
    if (slot == 0) return slot;
    const Word* entry = &entries_[slot - 1];
    if (entry[0] == limit && std::equal(key.begin(), key.end(), entry + 2, entry + 2 + entry[1])) return slot;
  }
}

void Tally::grow() {
  constexpr std::size_t fewest_buckets = 128;
  buckets_.assign(std::max(fewest_buckets, 2 * buckets_.size()), 0);
  for (std::size_t at = 0; at < entries_.size(); at += 3 + entries_[at + 1]) {
    bucket(entries_[at], std::span(entries_).subspan(at + 2, entries_[at + 1])) =
        static_cast<std::uint32_t>(at + 1);
  }
}

}  // namespace muster
