// Compiles rules and typed text that are expected to have no errors.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>

#include "compile/compiler.hpp"

namespace muster {

/// It throws, rather than fail a check, so that any thread may call it.
inline void throw_first_error(const Diagnostics& diagnostics, const Sources& sources) {
  for (const Diagnostic& diagnostic : diagnostics.sorted()) {
    if (diagnostic.severity == Severity::error) throw std::runtime_error(render(diagnostic, sources));
  }
}

/// `declarations` are all of a campaign but its opening lines.
inline std::shared_ptr<const Campaign> compiled(const std::string& declarations,
                                                const std::string& data = "") {
  Bundle bundle{.main = "campaign/test.rules"};
  bundle.files[bundle.main] = "language 1\ncampaign \"Test\"\ndata \"data.yaml\"\n" + declarations + "\n";
  bundle.files["campaign/data.yaml"] = data;
  Diagnostics diagnostics;
  auto campaign = std::make_shared<const Campaign>(load_rules(bundle, diagnostics), diagnostics);
  throw_first_error(diagnostics, campaign->rules().sources);
  return campaign;
}

inline std::shared_ptr<const Overlay> typed(const Campaign& campaign, const std::string& text, Snippet kind,
                                            const Overlay* under = nullptr) {
  Diagnostics diagnostics;
  auto overlay = campaign.compile_snippet(text, kind, diagnostics, under);
  throw_first_error(diagnostics, overlay->sources);
  return overlay;
}

}  // namespace muster
