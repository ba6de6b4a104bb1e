#include "game/store/event_record.hpp"

#include <array>

#include "game/play/error.hpp"
#include "game/play/snapshot/snapshot.hpp"

namespace muster {

// nlohmann/json finds these by their types' namespace.

/// A string; or the usual words, then each variant as its readers' codes and its words.
void to_json(games::Json& json, const Wording& wording) {
  json = wording.usual();
  if (wording.variants().empty()) return;
  json = games::Json::array({json});
  for (const Wording::Variant& variant : wording.variants()) {
    games::Json readers = games::Json::array();
    for (const Viewer reader : variant.readers) readers.push_back(reader.code());
    json.push_back({{"to", std::move(readers)}, {"words", variant.text}});
  }
}

void from_json(const games::Json& json, Wording& wording) {
  std::vector<Wording::Variant> variants;
  for (std::size_t i = 1; json.is_array() && i < json.size(); ++i) {
    Wording::Variant& variant = variants.emplace_back(Wording::Variant{.text = json[i].at("words")});
    for (const games::Json& code : json[i].at("to")) variant.readers.push_back(Viewer::from_code(code));
  }
  wording = Wording(json.is_array() ? json.at(0) : json, std::move(variants));
}

NLOHMANN_JSON_SERIALIZE_ENUM(Milestone::Kind, {{Milestone::Kind::created, "created"},
                                               {Milestone::Kind::removed, "removed"},
                                               {Milestone::Kind::begun, "begun"},
                                               {Milestone::Kind::ended, "ended"},
                                               {Milestone::Kind::renamed, "renamed"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Subject, identity, name)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Said, words)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Speech, speaker, form, words, by_default)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Payment, holder, resource, amount, balance, reason, other)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Milestone, kind, thing, detail)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Mark, sign, origin, place, owner)
// These have members that the formats before 5 lack.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Roll, dice, purpose, faces, total, whose, modifiers)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Assignment, thing, field, old, now, saw_old, called)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Revelation, thing, fact, value, called)

namespace games {
namespace {

/// By the alternatives of Event::About.
constexpr std::array<const char*, std::variant_size_v<Event::About>> about_keys = {
    "said", "speech", "roll", "payment", "assignment", "milestone", "revelation", "mark"};

template <std::size_t Place = 0>
std::optional<Event::About> about_in(const Json& record) {
  if constexpr (Place < about_keys.size()) {
    const auto found = record.find(about_keys[Place]);
    if (found == record.end()) return about_in<Place + 1>(record);
    return found->template get<std::variant_alternative_t<Place, Event::About>>();
  } else {
    return std::nullopt;
  }
}

/// Reports work out the balance before a payment, and write its amount without a sign.
bool adds_up(const Payment& payment) {
  Word before = 0;
  return payment.amount != none && !__builtin_sub_overflow(payment.balance, payment.amount, &before);
}

}  // namespace

std::string write_record(const Event& event) {
  Json record;
  std::visit([&](const auto& about) { record[about_keys.at(event.about.index())] = about; }, event.about);
  if (event.rule != Wording()) record["rule"] = event.rule;
  if (event.digest) record["digest"] = *event.digest;
  if (event.headline) record["headline"] = *event.headline;
  return record.dump(-1, ' ', false, Json::error_handler_t::replace);
}

bool read_record(const std::string& record, Event& event) try {
  const Json json = parse_position(record);
  std::optional<Event::About> about = about_in(json);
  if (!about) return false;
  event.about = std::move(*about);
  event.rule = json.value("rule", Wording());
  if (json.contains("digest")) event.digest = json["digest"].get<std::uint64_t>();
  if (json.contains("headline")) event.headline = json["headline"].get<Audience>();
  return event.as<Payment>() == nullptr || adds_up(*event.as<Payment>());
} catch (const Json::exception&) {
  return false;
} catch (const GameError&) {
  return false;
}

}  // namespace games
}  // namespace muster
