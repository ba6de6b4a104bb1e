// What the fuzzers insist on, besides no crash, hang or exception.
#pragma once

#include <cstdio>
#include <cstdlib>

#include "compile/compiler.hpp"
#include "grammar/text.hpp"

namespace muster {

inline void insist(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "broken promise: %s\n", promise);
  std::abort();
}

/// Loads and compiles, and draws every message.
inline void check_bundle(const Bundle& bundle) {
  Diagnostics diagnostics;
  const Campaign campaign(load_rules(bundle, diagnostics), diagnostics);
  const Sources& sources = campaign.rules().sources;
  for (const Diagnostic& diagnostic : diagnostics.sorted()) {
    const std::string drawn = render(diagnostic, sources);
    insist(drawn == terminal_safe(drawn), "a message is safe for a terminal");
    for (const Label& label : diagnostic.labels) {
      insist(
          label.span.begin <= label.span.end && label.span.end <= sources.file(label.span.file).text.size(),
          "a span lies in its file");
    }
  }
}

}  // namespace muster
