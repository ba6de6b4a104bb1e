#include "engine/world/arena.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

#include "engine/error.hpp"
#include "program/limits.hpp"

namespace muster {
namespace {

[[noreturn, gnu::cold]] void out_of_room(std::size_t items) {
  if (items > limits::items) {
    throw RuleError(fmt::format("a list or text may hold at most {} items", limits::items));
  }
  throw RuleError(fmt::format("the lists and texts come to more than {} MB; is a loop running away?",
                              limits::arena_words * sizeof(Word) >> 20U));
}

}  // namespace

Arena::Arena() { clear(); }

// The zeros are the empty list, and let a blank record be read safely.
void Arena::clear() {
  words_.clear();
  words_.extend_to(limits::record_fields + 1);
  sharing_ = false;
  shared_.clear();
}

void Arena::make_room(std::size_t items, std::size_t words) {
  if (items > limits::items || size() + items >= limits::arena_words) out_of_room(items);
  if (!words_.has_room_for(words)) words_.reserve(std::min(2 * size() + words, limits::arena_words));
}

Word Arena::add_any(std::span<const Word> items) {
  const std::size_t start = size();
  make_room(items.size(), items.size() + 1);
  words_.push_back(std::ssize(items));
  words_.append(items);
  return sharing_ ? shared(start) : static_cast<Word>(start);
}

Word Arena::add_text(std::string_view text) {
  if (text.empty()) return empty;
  const std::size_t start = size();
  const std::size_t words = 1 + (text.size() + sizeof(Word) - 1) / sizeof(Word);
  make_room(text.size(), words);
  words_.extend_to(start + words);
  words_[start] = std::ssize(text);
  std::memcpy(&words_[start + 1], text.data(), text.size());
  return sharing_ ? shared(start) : static_cast<Word>(start);
}

Word Arena::shared(std::size_t start) {
  std::string bytes(reinterpret_cast<const char*>(&words_[start]), (words_.size() - start) * sizeof(Word));
  const auto [entry, is_new] = shared_.emplace(std::move(bytes), static_cast<Word>(start));
  if (!is_new) words_.truncate(start);
  return entry->second;
}

}  // namespace muster
