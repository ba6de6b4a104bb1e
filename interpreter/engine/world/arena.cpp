#include "engine/world/arena.hpp"

#include <fmt/core.h>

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

void check_room(std::size_t items, std::size_t used) {
  if (items > limits::items || used + items >= limits::arena_words) out_of_room(items);
}

}  // namespace

// The zeros are the empty list, and let a blank record be read safely.
Arena::Arena() : words_(limits::record_fields + 1, 0) {}

Word Arena::add(std::span<const Word> items) {
  if (items.empty()) return empty;
  const std::size_t start = words_.size();
  check_room(items.size(), start);
  words_.push_back(static_cast<Word>(items.size()));
  for (const Word item : items) words_.push_back(item);
  return sharing_ ? shared(start) : static_cast<Word>(start);
}

Word Arena::add_text(std::string_view text) {
  if (text.empty()) return empty;
  const std::size_t start = words_.size();
  check_room(text.size(), start);
  words_.resize(start + 1 + (text.size() + sizeof(Word) - 1) / sizeof(Word));
  words_[start] = static_cast<Word>(text.size());
  std::memcpy(&words_[start + 1], text.data(), text.size());
  return sharing_ ? shared(start) : static_cast<Word>(start);
}

std::string_view Arena::text(Word text) const {
  return {reinterpret_cast<const char*>(&words_[text + 1]), static_cast<std::size_t>(words_[text])};
}

Word Arena::shared(std::size_t start) {
  std::string bytes(reinterpret_cast<const char*>(&words_[start]), (words_.size() - start) * sizeof(Word));
  const auto [entry, is_new] = shared_.emplace(std::move(bytes), static_cast<Word>(start));
  if (!is_new) words_.resize(start);
  return entry->second;
}

}  // namespace muster
