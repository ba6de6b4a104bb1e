// Any bytes as a rules file: the parser, the layers, the checker and the formatter.
#include "grammar/formatter.hpp"
#include "grammar/parser.hpp"
#include "tests/fuzz/fuzzing.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* bytes,
                                      std::size_t size) {  // NOLINT(readability-identifier-naming)
  using namespace muster;
  const std::string text(bytes, size);
  check_bundle({"campaign/campaign.rules", {}, {{"campaign/campaign.rules", text}}});

  Sources sources;
  Diagnostics diagnostics;
  const std::uint32_t file = sources.add("a.rules", decode_text(text));
  parse_file(sources, file, diagnostics);
  insist(diagnostics.has_errors() || format_rules(sources, file, diagnostics),
         "whatever parses can be formatted");
  return 0;
}
