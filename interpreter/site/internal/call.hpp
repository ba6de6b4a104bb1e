// One visitor's request, with its arguments checked as they are read.
#pragma once

#include "game/store/private_file.hpp"
#include "service/json/parts.hpp"
#include "site/site.hpp"

namespace muster::site {

using service::array_of;
using service::Json;

std::string compact(const Json& json);

/// Those that read an argument throw a Failure if it is of another type, or is needed and missing.
struct Call {
  Call(const Visitor& visitor, const Arguments& arguments);

  [[nodiscard]] Viewer viewer() const;

  [[nodiscard]] bool has(const char* key) const { return given.contains(key) && !given[key].is_null(); }
  [[nodiscard]] std::string text(const char* key) const;
  /// It may be written as text, as it is in an address.
  [[nodiscard]] std::int64_t number(const char* key, std::int64_t least, std::int64_t most) const;
  /// False if it is missing.
  [[nodiscard]] bool flag(const char* key) const;
  /// Empty if it is missing.
  [[nodiscard]] std::vector<std::string> texts(const char* key, std::size_t most) const;

  /// Throws a stale Failure unless the argument `revision` is this.
  void require_revision(std::int64_t present, const Json& details = Json::object()) const;

  Role role;
  Person who;
  Json given;
};

std::vector<std::string> texts_in(const Json& list, const std::string& key, std::size_t most);

[[noreturn]] void refuse(const std::string& why, const Json& details = Json::object());
[[noreturn]] void refuse_as_stale(const std::string& why, const Json& details = Json::object());

}  // namespace muster::site
