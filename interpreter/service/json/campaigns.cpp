// The responses about a campaign.
#include "service/author/catalogue.hpp"
#include "service/author/check.hpp"
#include "service/author/odds.hpp"
#include "service/author/rulebook.hpp"
#include "service/author/testing.hpp"
#include "service/author/transcripts.hpp"
#include "service/json/json.hpp"
#include "service/json/parts.hpp"

namespace muster::service {
namespace {

Json setting_json(const ListedSetting& setting) {
  return {
      {"name", setting.name}, {"default", setting.usual}, {"takes", setting.choices}, {"doc", setting.doc}};
}

Json listing_json(const Listing& listing) {
  return {{"name", listing.name},
          {"title", listing.title},
          {"summary", listing.summary},
          {"players",
           {{"min", listing.min_players}, {"max", listing.max_players}, {"default", listing.usual_players}}},
          {"sides", listing.sides},
          {"settings", array_of(listing.settings, setting_json)},
          {"bots", listing.bots}};
}

Json test_json(const TestResult& result) {
  return {{"type", result.kind == TestResult::Kind::scenario ? "scenario" : "transcript"},
          {"name", result.name},
          {"passed", result.error.empty()},
          {"error", result.error}};
}

Json coverage_json(const CoverageResult& coverage) {
  const auto missed = [](const Unreached& point) {
    return merged(place_json(point.place), {{"text", point.what}});
  };
  return {{"reached", coverage.reached},
          {"total", coverage.reached + coverage.missed.size()},
          {"missed", array_of(coverage.missed, missed)}};
}

Json replay_json(const Replayed& replay) {
  return {{"file", replay.path},  {"same", replay.is_same},      {"updated", replay.is_updated},
          {"line", replay.line},  {"expected", replay.expected}, {"actual", replay.actual},
          {"error", replay.error}};
}

Json chance_json(const Chance& chance) {
  return {{"value", value_json(chance.value)},
          {"text", chance.text},
          {"probability", chance.probability.exact},
          {"decimal", chance.probability.decimal}};
}

Json ruling_json(const ListedRuling& ruling) {
  return merged(place_json(ruling.place), {{"type", ruling.is_supplied ? "supplied" : "ruling"},
                                           {"text", ruling.text},
                                           {"subject", ruling.subject},
                                           {"rule", ruling.rule}});
}

}  // namespace

std::string json_of(const std::vector<Listing>& listings) {
  return json_text({{"campaigns", array_of(listings, listing_json)}});
}

std::string json_of(const Checked& checked) {
  const auto located = [&](const Diagnostic& diagnostic) {
    const Span span = diagnostic.labels.empty() ? Span{} : diagnostic.labels.front().span;
    return merged(place_json(place_in(*checked.problems.sources, span)),
                  {{"severity", diagnostic.severity == Severity::error ? "error" : "warning"},
                   {"message", diagnostic.message},
                   {"hint", diagnostic.hint}});
  };
  return json_text({{"diagnostics", array_of(checked.problems.diagnostics, located)}});
}

std::string json_of(const Tested& tested) {
  Json json = {{"passed", tested.results.size() - tested.failed},
               {"failed", tested.failed},
               {"tests", array_of(tested.results, test_json)}};
  if (tested.coverage) json["coverage"] = coverage_json(*tested.coverage);
  return json_text(json);
}

std::string json_of(const BotsRun& run) {
  return json_text({{"transcript", run.transcript}, {"error", run.failure ? run.failure->what() : ""}});
}

std::string json_of(const std::vector<Replayed>& replays) {
  return json_text({{"transcripts", array_of(replays, replay_json)}});
}

std::string json_of(const Chances& chances) {
  return json_text({{"outcomes", array_of(chances.outcomes, chance_json)},
                    {"mean", chances.mean ? Json(chances.mean->exact) : Json()},
                    {"unresolved", chances.unresolved.exact},
                    {"endless", chances.endless.exact},
                    {"positions", chances.positions}});
}

std::string json_of(const Rulings& rulings) {
  return json_text({{"rulings", array_of(rulings.list, ruling_json)}});
}

}  // namespace muster::service
