// Any bytes as a rules file: the parser, the layers, the checker, the formatter and then the engine.
#include "grammar/format/formatter.hpp"
#include "grammar/parser.hpp"
#include "tests/fuzz/authoring.hpp"

MUSTER_FUZZER(text) {
  using namespace muster;
  const std::string main = "campaign/campaign.rules";
  const bool is_whole = text.find("campaign \"") != std::string_view::npos;
  // Half of the inputs are compiled as for a simulation, and half as for a game.
  check_bundle(is_whole ? Bundle{main, {}, {{main, std::string(text)}}} : world_with(text),
               {.surveys = text.size() % 2 == 0});

  Sources sources;
  Diagnostics diagnostics;
  const std::uint32_t file = sources.add("a.rules", decode_text(text));
  parse_file(sources, file, diagnostics);
  insist(diagnostics.has_errors() || format_rules(sources, file, diagnostics),
         "whatever parses can be formatted");
}
