// Rules that were pasted from a web page.
#include "grammar/format/formatter.hpp"
#include "tests/support/catch.hpp"

TEST_CASE("a ## comment that is indented with no-break spaces is still documentation") {
  muster::Sources sources;
  muster::Diagnostics diagnostics;
  const auto file = sources.add("a.rules", "kind Town {\n\u00A0\u00A0## How big it is.\n  size = 1\n}\n");
  // The formatter refuses any change to what the file means.
  CHECK(muster::format_rules(sources, file, diagnostics).value_or("") ==
        "kind Town {\n  ## How big it is.\n  size = 1\n}\n");
}
