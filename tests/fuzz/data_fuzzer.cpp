// Any bytes as YAML and as CSV, read into fields of every type.
#include "tests/fuzz/fuzzing.hpp"

namespace {

/// The names are those of the seed files, so that their values reach the checker.
constexpr const char* fuzzed_world = R"(
  campaign "Fuzz"
  resource gold
  enum Terrain { Plain, Hill }
  record Levy { terrain: Terrain, size = 1 }
  side Nation { capital: Province?, gold = 0 }
  kind Province {
    wealth: 0..9 = 0, troops = 0, owner: Nation?, position: list of int, motto = "", walled = false
    levy: dice = d6, upkeep: cost = free, ground: bag of Terrain, tolls: map of Nation to int, levies: list of Levy
  }
  relation borders: Province <-> Province { miles = 1 }
  state ranks: map of Nation to list of int
  calendar { year: 1..2 }
  turn { Rest }
  phase Rest {}
)";

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* bytes,
                                      std::size_t size) {  // NOLINT(readability-identifier-naming)
  for (const std::string name : {"map.yaml", "map.csv"}) {
    const std::string rules = fuzzed_world + ("data \"" + name + '"');
    muster::check_bundle({"campaign/campaign.rules",
                          {},
                          {{"campaign/campaign.rules", rules}, {"campaign/" + name, {bytes, size}}}});
  }
  return 0;
}
