// Static types. They are interned, so two types are the same exactly when their pointers are.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "program/index.hpp"

namespace muster {

enum class Tag : std::uint8_t {
  unknown,  ///< of an expression that was already reported, and of the items of []; fits anything
  nothing,  ///< of a statement
  null,     ///< of `none`
  integer,
  boolean,
  text,
  dice,
  decimal,
  date,
  cost,
  enumeration,
  thing,
  record,
  list,
  bag,
  map,
};

struct Type {
  Tag tag = Tag::unknown;
  bool optional = false;
  int index = absent;          ///< of the enum, kind or record
  const Type* item = nullptr;  ///< of a list or bag; the value of a map
  const Type* key = nullptr;   ///< of a map
  Word low = none + 1;
  Word high = std::numeric_limits<Word>::max();
  int id = 0;  ///< its place in the TypeTable

  [[nodiscard]] bool is(Tag other) const { return tag == other; }
  /// Of a thing.
  [[nodiscard]] KindId kind() const { return KindId(index); }
  [[nodiscard]] bool has_low() const { return low != Type{}.low; }
  [[nodiscard]] bool has_high() const { return high != Type{}.high; }
  /// Whether it is a range, or a list, bag or map with one in it.
  [[nodiscard]] bool is_bounded() const {
    return has_low() || has_high() || (item != nullptr && item->is_bounded()) ||
           (key != nullptr && key->is_bounded());
  }
  /// What a value that is left out starts as, where the type allows that.
  [[nodiscard]] Word blank() const { return optional ? none : empty; }
  /// Whether its words are indexes into the arena.
  [[nodiscard]] bool is_boxed() const {
    return is(Tag::text) || is(Tag::cost) || is(Tag::record) || is_collection();
  }
  [[nodiscard]] bool is_number() const { return is(Tag::integer) || is(Tag::decimal); }
  [[nodiscard]] bool is_collection() const { return is(Tag::list) || is(Tag::bag) || is(Tag::map); }
  /// Whether a rule can declare something of this type. The others belong only to expressions.
  [[nodiscard]] bool is_declarable() const {
    return !is(Tag::unknown) && !is(Tag::nothing) && !is(Tag::null);
  }
};

/// The types with which every TypeTable begins.
inline constexpr std::array primitive_types{
    Type{.tag = Tag::unknown, .id = 0}, Type{.tag = Tag::nothing, .id = 1},
    Type{.tag = Tag::integer, .id = 2}, Type{.tag = Tag::boolean, .id = 3},
    Type{.tag = Tag::text, .id = 4},    Type{.tag = Tag::dice, .id = 5},
    Type{.tag = Tag::cost, .id = 6},    Type{.tag = Tag::decimal, .id = 7},
    Type{.tag = Tag::date, .id = 8}};
inline constexpr const Type* unknown_type = &std::get<0>(primitive_types);
inline constexpr const Type* nothing_type = &std::get<1>(primitive_types);
inline constexpr const Type* int_type = &std::get<2>(primitive_types);
inline constexpr const Type* bool_type = &std::get<3>(primitive_types);
inline constexpr const Type* text_type = &std::get<4>(primitive_types);
inline constexpr const Type* dice_type = &std::get<5>(primitive_types);
inline constexpr const Type* cost_type = &std::get<6>(primitive_types);
inline constexpr const Type* decimal_type = &std::get<7>(primitive_types);
inline constexpr const Type* date_type = &std::get<8>(primitive_types);

/// A copy shares the types that were interned before it was made.
class TypeTable {
 public:
  TypeTable();

  const Type* intern(Type type);
  const Type* of(Tag tag, int index = absent) { return intern({.tag = tag, .index = index}); }
  const Type* list_of(const Type* item) { return intern({.tag = Tag::list, .item = item}); }
  const Type* bag_of(const Type* item) { return intern({.tag = Tag::bag, .item = item}); }
  const Type* map_of(const Type* key, const Type* item) {
    return intern({.tag = Tag::map, .item = item, .key = key});
  }
  const Type* optional(const Type* type, bool is_optional = true);
  const Type* required(const Type* type) { return optional(type, false); }
  /// With `int` for each range in it.
  const Type* unbounded(const Type* type);

  [[nodiscard]] const Type& operator[](int id) const { return *types_[static_cast<std::size_t>(id)]; }

 private:
  std::vector<const Type*> types_;
  std::vector<std::shared_ptr<const Type>> owned_;
};

}  // namespace muster
