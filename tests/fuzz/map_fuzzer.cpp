// Any bytes as a map's file: a picture, outlines, a coast or a grid. They are refused, or they are drawn.
#include "atlas/error.hpp"
#include "atlas/picture.hpp"
#include "publish/map/reader.hpp"
#include "publish/map/renderer.hpp"
#include "tests/fuzz/authoring.hpp"

namespace {

void draw_with(const std::string& rules, const std::string& name, std::string_view text) {
  using namespace muster;  // NOLINT(google-build-using-namespace)
  Bundle bundle = world_with(rules);
  bundle.files["with-1/" + name] = text;
  Diagnostics diagnostics;
  const Campaign campaign(load_rules(bundle, diagnostics), diagnostics);
  for (const Diagnostic& diagnostic : diagnostics.sorted())
    check_message(diagnostic, campaign.rules().sources);
  if (diagnostics.has_errors()) return;
  try {
    Engine engine(campaign.program(), {}, {.seed = 1, .umpire_present = false});
    engine.run(Until::turn_start);
    const GameMap map = read_map(engine.state(), campaign.rules(), the_public);
    if (!map.places.empty()) insist_safe(MapRenderer().draw(map).svg);
  } catch (const RuleError& error) {
    check_message(error.diagnostic(), campaign.rules().sources);
  }
}

}  // namespace

MUSTER_FUZZER(text) {
  try {
    muster::insist_safe(muster::atlas::read_picture(text).uri);
  } catch (const muster::atlas::BadFile& fault) {
    muster::insist_safe(fault.what());
  }
  if (text.starts_with('<')) return draw_with(R"(map outlines "m.svg")", "m.svg", text);
  if (text.starts_with('{') && text.size() % 2 == 0)
    return draw_with(R"(map outlines "m.geojson")", "m.geojson", text);
  if (text.starts_with('{')) {
    return draw_with(R"(map coast "m.geojson"
        map places for t in Town { location: "{40 + t.size}N {the(position(t, Town))}E"; shape: "land" })",
                     "m.geojson", text);
  }
  draw_with(R"(kind Hex { terrain: text }
      data "m.csv" as Hex { grid: "flat hexes"; cells: terrain }
      map places for h in Hex { shape: h.terrain })",
            "m.csv", text);
}
