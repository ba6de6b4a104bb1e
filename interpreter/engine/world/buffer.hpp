// The storage of the engine's hot paths.
#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>
#include <type_traits>
#include <utility>

namespace muster {

/// As std::copy, which calls memmove even for the two or three words that are usual here.
template <class Item>
[[gnu::always_inline]] inline Item* copy_items(std::span<const Item> items, Item* out) {
  constexpr std::size_t few = 16;
  if (items.size() > few) return std::copy(items.begin(), items.end(), out);
  for (const Item& item : items) {
    *out++ = item;
    asm("");  // or the compiler would make this a call of memmove too
  }
  return out;
}

/// A vector of plain data. Unlike std::vector, it can be filled without being zeroed first, and its layout is
/// fixed, so that machine code can read it and add to it.
template <class Item>
class Buffer {
  static_assert(std::is_trivially_copyable_v<Item>);

 public:
  Buffer() = default;
  Buffer(const Buffer& other) { append(other); }
  Buffer(Buffer&& other) noexcept { swap(other); }
  /// Keeps its own storage, if that is large enough.
  Buffer& operator=(const Buffer& other) {
    reserve(other.size());
    if (this != &other) assign(other);
    return *this;
  }
  Buffer& operator=(Buffer&& other) noexcept {
    Buffer(std::move(other)).swap(*this);
    return *this;
  }
  ~Buffer() {
    if (first_ != nullptr) std::allocator<Item>().deallocate(first_, capacity());
  }

  [[nodiscard]] std::size_t size() const { return last_ - first_; }
  [[nodiscard]] std::size_t capacity() const { return limit_ - first_; }
  [[nodiscard]] bool empty() const { return last_ == first_; }
  [[nodiscard]] bool has_room_for(std::size_t count) const {
    return std::cmp_less_equal(count, limit_ - last_);
  }

  Item* data() { return first_; }
  Item* begin() { return first_; }
  Item* end() { return last_; }
  Item& back() { return last_[-1]; }
  Item& operator[](std::size_t index) { return first_[index]; }
  [[nodiscard]] const Item* data() const { return first_; }
  [[nodiscard]] const Item* begin() const { return first_; }
  [[nodiscard]] const Item* end() const { return last_; }
  [[nodiscard]] const Item& back() const { return last_[-1]; }
  [[nodiscard]] const Item& operator[](std::size_t index) const { return first_[index]; }

  /// Gives where the next `count` items may be written. `end_at` then keeps those that were.
  Item* room_for(std::size_t count) {
    if (!has_room_for(count)) [[unlikely]]
      reserve(std::max({size() + count, 2 * capacity(), least_capacity}));
    return last_;
  }
  void end_at(Item* last) { last_ = last; }

  void push_back(Item item) {
    *room_for(1) = item;
    ++last_;
  }
  /// They must not be its own.
  void append(std::span<const Item> items) { last_ = copy_items(items, room_for(items.size())); }
  void assign(std::span<const Item> items) {
    clear();
    append(items);
  }
  /// Adds blank items until it has `count`.
  void extend_to(std::size_t count) {
    if (count > size()) last_ = std::fill_n(room_for(count - size()), count - size(), Item{});
  }
  void pop_back() { --last_; }
  void truncate(std::size_t count) { last_ = first_ + count; }
  void clear() { last_ = first_; }

  [[gnu::noinline]] void reserve(std::size_t count) {
    if (count <= capacity()) return;
    Buffer larger;
    larger.first_ = std::allocator<Item>().allocate(count);
    larger.last_ = std::copy(first_, last_, larger.first_);
    larger.limit_ = larger.first_ + count;
    swap(larger);
  }
  void swap(Buffer& other) noexcept {
    std::swap(first_, other.first_);
    std::swap(last_, other.last_);
    std::swap(limit_, other.limit_);
  }

  // Where machine code finds its three pointers.
  static constexpr int first_offset() { return offsetof(Buffer, first_); }
  static constexpr int last_offset() { return offsetof(Buffer, last_); }
  static constexpr int limit_offset() { return offsetof(Buffer, limit_); }

 private:
  static constexpr std::size_t least_capacity = 16;

  Item* first_ = nullptr;
  Item* last_ = nullptr;
  Item* limit_ = nullptr;
};

/// Storage that is kept only to save allocation. Copying its owner leaves each side's own alone, and moving
/// it leaves the source's as new.
template <class Storage>
struct Scratch : Storage {
  Scratch() = default;
  Scratch(const Scratch& /*other*/) : Storage() {}
  Scratch(Scratch&& other) noexcept : Storage(std::exchange<Storage>(other, {})) {}
  Scratch& operator=(const Scratch& /*other*/) { return *this; }  // NOLINT(*-self-assignment)
  Scratch& operator=(Scratch&& other) noexcept {
    Storage::operator=(std::exchange<Storage>(other, {}));
    return *this;
  }
  ~Scratch() = default;
};

}  // namespace muster
