#include "program/type.hpp"

#include <tuple>

namespace muster {

TypeTable::TypeTable() {
  for (const Type& type : primitive_types) types_.push_back(&type);
}

const Type* TypeTable::intern(Type type) {
  const auto identity = [](const Type& t) {
    return std::tie(t.tag, t.optional, t.index, t.item, t.key, t.low, t.high);
  };
  for (const Type* known : types_) {
    if (identity(*known) == identity(type)) return known;
  }
  type.id = static_cast<int>(types_.size());
  return types_.emplace_back(owned_.emplace_back(std::make_shared<Type>(type)).get());
}

const Type* TypeTable::optional(const Type* type, bool is_optional) {
  if (!type->is_declarable() || type->optional == is_optional) return type;
  Type changed = *type;
  changed.optional = is_optional;
  return intern(changed);
}

const Type* TypeTable::unbounded(const Type* type) {
  if (!type->is_bounded()) return type;
  return intern({.tag = type->tag,
                 .optional = type->optional,
                 .item = type->item != nullptr ? unbounded(type->item) : nullptr,
                 .key = type->key != nullptr ? unbounded(type->key) : nullptr});
}

}  // namespace muster
