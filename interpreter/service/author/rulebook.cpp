#include "service/author/rulebook.hpp"

#include "game/play/failures.hpp"
#include "publish/rulebook/rulebook.hpp"
#include "service/internal/loading.hpp"
#include "service/internal/wording.hpp"

namespace muster::service {

Document make_rulebook(const Context& context, const RulebookRequest& request) {
  return answering(the_umpire, [&] {
    const Rules rules = open_campaign(path_of(context, request.campaign));
    return games::under_rules(rules->program(),
                              [&] { return rulebook(*rules, has_pictures(request.format)); });
  });
}

Rulings list_rulings(const Context& context, const CampaignChoice& campaign) {
  return answering(the_umpire, [&] {
    const Rules compiled = open_campaign(path_of(context, campaign));
    const RuleSet& rules = compiled->rules();
    Rulings rulings{.document = rulings_document(rules)};
    for (const Ruling& each : rulings_of(rules))
      rulings.list.push_back(
          {place_in(rules.sources, each.span), each.supplied, each.text, each.subject, each.rule});
    return rulings;
  });
}

}  // namespace muster::service
