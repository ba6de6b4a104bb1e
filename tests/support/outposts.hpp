// The campaign that the sheet and game tests play.
#pragma once

#include <stdexcept>

#include "compile/compiler.hpp"

namespace muster {

inline const char* const outposts_folder = MUSTER_SOURCE_DIR "/tests/unit/outposts";

inline std::shared_ptr<const Campaign> outposts() {
  static const auto campaign = [] {
    Diagnostics diagnostics;
    auto compiled =
        std::make_shared<Campaign>(load_rules(CampaignPath{outposts_folder}, diagnostics), diagnostics);
    if (diagnostics.has_errors())
      throw std::runtime_error(render(diagnostics.sorted().front(), compiled->rules().sources));
    return compiled;
  }();
  return campaign;
}

inline constexpr SideId red{0};
inline constexpr SideId blue{1};

}  // namespace muster
