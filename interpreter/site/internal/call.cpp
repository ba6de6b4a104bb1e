#include "site/internal/call.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "game/play/lines.hpp"

namespace muster::site {
namespace {

constexpr int deepest_json = 8;

[[noreturn]] void refuse_argument(std::string_view key, const std::string& wanted) {
  throw Failure(Failure::Kind::malformed, "This must be " + wanted + ".", compact({{"field", key}}));
}

Json object_in(const std::string& body) {
  const auto limit_depth = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
    if (depth > deepest_json) throw Failure(Failure::Kind::malformed, "The request is nested too deeply.");
    return true;
  };
  Json object = body.empty() ? Json::object() : Json::parse(body, limit_depth, false);
  if (!object.is_object())
    throw Failure(Failure::Kind::malformed, "The request must be a JSON object, in UTF-8.");
  return object;
}

}  // namespace

std::string compact(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

Call::Call(const Visitor& visitor, const Arguments& arguments)
    : role(visitor.role), who{SideId(visitor.side), visitor.name}, given(object_in(arguments.body)) {
  for (const auto& [key, value] : arguments.query) given[key] = value;
}

Viewer Call::viewer() const { return role == Role::umpire ? the_umpire : Viewer(who.side); }

std::string Call::text(const char* key) const {
  if (!has(key) || !given[key].is_string()) refuse_argument(key, "text");
  return given[key].get<std::string>();
}

std::int64_t Call::number(const char* key, std::int64_t least, std::int64_t most) const {
  const std::optional<std::int64_t> number =
      has(key) ? games::number_in<std::int64_t>(given[key].is_string() ? text(key) : compact(given[key]))
               : std::nullopt;
  if (!number || *number < least || *number > most)
    refuse_argument(key, fmt::format("a whole number from {} to {}", least, most));
  return *number;
}

bool Call::flag(const char* key) const {
  if (has(key) && !given[key].is_boolean()) refuse_argument(key, "true or false");
  return has(key) && given[key].get<bool>();
}

std::vector<std::string> Call::texts(const char* key, std::size_t most) const {
  return has(key) ? texts_in(given[key], key, most) : std::vector<std::string>();
}

void Call::require_revision(std::int64_t present, const Json& details) const {
  constexpr std::int64_t largest_exact = std::int64_t{1} << 53;
  if (number("revision", -largest_exact, largest_exact) != present)
    refuse_as_stale("Things have changed since you last looked, so this was not done. Look again.", details);
}

std::vector<std::string> texts_in(const Json& list, const std::string& key, std::size_t most) {
  const auto is_text = [](const Json& item) { return item.is_string(); };
  if (!list.is_array() || list.size() > most || !std::all_of(list.begin(), list.end(), is_text))
    refuse_argument(key, fmt::format("a list of {} texts at most", most));
  return list.get<std::vector<std::string>>();
}

void refuse(const std::string& why, const Json& details) {
  throw Failure(Failure::Kind::refused, why, compact(details));
}

void refuse_as_stale(const std::string& why, const Json& details) {
  throw Failure(Failure::Kind::stale, why, compact(details));
}

}  // namespace muster::site
