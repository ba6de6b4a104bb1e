// From a command's CAMPAIGN, --with and EXPR to compiled rules, and from their mistakes to diagnostics.
#pragma once

#include <memory>

#include "compile/compiler.hpp"
#include "engine/error.hpp"
#include "front/cli/command.hpp"
#include "front/cli/printing/output.hpp"

namespace muster {

CampaignPath campaign_path(const Arguments& arguments);

/// As much as could be read, and all that is wrong with it.
std::unique_ptr<Campaign> compile_campaign(const CampaignPath& path, Diagnostics& diagnostics,
                                           CompileOptions options = {});

/// A campaign that can be run. Otherwise prints its diagnostics and throws AlreadyReported.
std::unique_ptr<Campaign> open_campaign(const CampaignPath& path, CompileOptions options = {});

/// The overlay for an expression that the user typed. It fails likewise.
std::shared_ptr<const Overlay> compile_typed(const Campaign& campaign, const std::string& text, Snippet kind);

/// Does work that runs the campaign's rules. If one fails, prints where and throws AlreadyReported.
template <class Work>
auto showing_failures(const Sources& sources, const Work& work) {
  try {
    return work();
  } catch (const RuleError& error) {
    print_diagnostic(error.diagnostic(), sources);
    throw AlreadyReported();
  }
}

}  // namespace muster
