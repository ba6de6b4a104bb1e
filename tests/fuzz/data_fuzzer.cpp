// Any bytes as YAML or as CSV, read into fields of every type.
#include "tests/fuzz/authoring.hpp"

namespace {

/// The names are those of the seed files, so that their values reach the checker.
constexpr const char* fields_of_every_type = R"(
  record Loss { troop: Troop, number = 1 }
  kind Camp { guard: bag of Troop; levy: dice = d6; upkeep: cost = free; worst: Loss?; open = false }
  kind Province { wealth: 0..9 = 0; troops = 0; owner: Nation?; position: list of int; motto = "" }
  extend side Nation { capital: Province?; losses: list of Loss; ranks: map of Troop to list of int }
  relation borders: Province <-> Province
  state tolls: map of Town to int
)";

}  // namespace

MUSTER_FUZZER(text) {
  // A CSV file's first line is its headings, which have commas and no colon.
  const std::string_view first_line = text.substr(0, text.find('\n'));
  const bool is_csv = first_line.find_first_of(",;\t") < first_line.find(':') && !text.starts_with('#');
  const std::string name = is_csv ? "towns.csv" : "map.yaml";
  const std::string kind = !is_csv ? "" : text.starts_with("from") ? " as road" : " as Town";
  muster::Bundle bundle = muster::world_with(fields_of_every_type + ("data \"" + name + '"' + kind));
  bundle.files["with-1/" + name] = text;
  muster::check_bundle(bundle);
}
