// Documents made from a campaign's rules.
#pragma once

#include <string>
#include <vector>

#include "publish/document/document.hpp"
#include "service/campaign_choice.hpp"
#include "service/context.hpp"
#include "service/response.hpp"

namespace muster::service {

struct RulebookRequest {
  CampaignChoice campaign;
  Format format = Format::markdown;
};

Document make_rulebook(const Context& context, const RulebookRequest& request);

/// A `@ruling` or `@supplied`.
struct ListedRuling {
  FilePlace place;
  bool is_supplied = false;
  std::string text;
  std::string subject;
  std::string rule;
};

struct Rulings {
  std::vector<ListedRuling> list;
  Document document;  ///< the same, for people
};

Rulings list_rulings(const Context& context, const CampaignChoice& campaign);

}  // namespace muster::service
