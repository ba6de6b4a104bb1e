#include "program/program.hpp"

#include <algorithm>

namespace muster {
namespace {

std::string range_name(const Type& type) {
  if (!type.has_low() && !type.has_high()) return "int";
  return (type.has_low() ? std::to_string(type.low) : "") + ".." +
         (type.has_high() ? std::to_string(type.high) : "");
}

}  // namespace

bool Program::is_nested(const Type* type) const {
  if (!type->is(Tag::record)) return type->item != nullptr && type->item->is_boxed();
  return std::ranges::any_of(records[type->index].fields, [](const RecordField& field) {
    return field.type == nullptr || field.type->is_boxed();
  });
}

FieldId Program::find_field(KindId kind, std::string_view name) const {
  for (const FieldId field : kinds[kind].fields) {
    if (fields[field].name == name) return field;
  }
  return absent;
}

std::string Program::name_of(const Type* type) const {
  const auto item = [&] {
    return type->item->optional ? "(" + name_of(type->item) + ")" : name_of(type->item);
  };
  const auto required = [&]() -> std::string {
    switch (type->tag) {
      case Tag::unknown: return "anything";
      case Tag::nothing: return "nothing";
      case Tag::null: return "none";
      case Tag::integer: return range_name(*type);
      case Tag::boolean: return "bool";
      case Tag::text: return "text";
      case Tag::dice: return "dice";
      case Tag::decimal: return "decimal";
      case Tag::date: return "date";
      case Tag::cost: return "cost";
      case Tag::enumeration: return enumerations[type->index].name;
      case Tag::thing: return kinds[type->kind()].name;
      case Tag::record: return records[type->index].name;
      case Tag::list: return "list of " + item();
      case Tag::bag: return "bag of " + name_of(type->item);
      case Tag::map: return "map of " + name_of(type->key) + " to " + item();
    }
    return {};
  };
  if (!type->optional) return required();
  return type->item != nullptr ? "(" + required() + ")?" : required() + "?";
}

std::string spaced(std::string_view name) {
  std::string shown(name);
  std::replace(shown.begin(), shown.end(), '_', ' ');
  return shown;
}

}  // namespace muster
