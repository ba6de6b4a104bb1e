// From a command's CAMPAIGN and --with to a compiled campaign.
#pragma once

#include <memory>

#include "cli/command.hpp"
#include "compile/compiler.hpp"

namespace muster {

CampaignPath campaign_path(const Arguments& arguments);

/// As much as could be read, and all that is wrong with it.
std::unique_ptr<Campaign> compile_campaign(const CampaignPath& path, Diagnostics& diagnostics,
                                           CompileOptions options = {});

/// A campaign that can be run. Otherwise prints its diagnostics and throws AlreadyReported.
std::unique_ptr<Campaign> open_campaign(const CampaignPath& path, CompileOptions options = {});

}  // namespace muster
