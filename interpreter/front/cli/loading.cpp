#include "front/cli/loading.hpp"

#include "front/cli/files.hpp"

namespace muster {

CampaignPath campaign_path(const Arguments& arguments) {
  return {arguments.text("CAMPAIGN"), arguments.texts("--with"), library_folder(), {}};
}

std::unique_ptr<Campaign> compile_campaign(const CampaignPath& path, Diagnostics& diagnostics,
                                           CompileOptions options) {
  return std::make_unique<Campaign>(load_rules(path, diagnostics), diagnostics, options);
}

std::unique_ptr<Campaign> open_campaign(const CampaignPath& path, CompileOptions options) {
  Diagnostics diagnostics;
  auto campaign = compile_campaign(path, diagnostics, options);
  if (!diagnostics.has_errors()) return campaign;
  print_diagnostics(diagnostics, campaign->rules().sources);
  throw AlreadyReported();
}

std::shared_ptr<const Overlay> compile_typed(const Campaign& campaign, const std::string& text,
                                             Snippet kind) {
  Diagnostics diagnostics;
  auto overlay = campaign.compile_snippet(text, kind, diagnostics);
  if (!diagnostics.has_errors()) return overlay;
  print_diagnostics(diagnostics, overlay->sources);
  throw AlreadyReported();
}

}  // namespace muster
