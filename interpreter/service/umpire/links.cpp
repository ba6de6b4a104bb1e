#include "service/umpire/links.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "network/network.hpp"
#include "publish/document/cards.hpp"
#include "service/file_types.hpp"
#include "service/internal/link_holders.hpp"
#include "service/internal/transaction.hpp"
#include "service/internal/wording.hpp"
#include "support/digest.hpp"
#include "support/text.hpp"
#include "support/user_files.hpp"

namespace muster::service {
namespace {

std::string checked_base(std::string url) {
  const std::string fault = network().web_address(url).fault;
  if (!fault.empty() || url.find_first_of("#?") != std::string::npos)
    throw Error(fault.empty() ? "the address may not hold # or ?" : fault,
                "Give --url the address that players will open.");
  while (url.ends_with('/')) url.pop_back();
  return url;
}

std::vector<Person> people_to_revoke(Session& session, const std::string& name) {
  if (fold_text(name) == "public") return {public_person()};
  const Viewer side = session.find_side(name);
  if (side == the_umpire) return {Person()};
  const std::string member = member_named(session, side.side(), name);
  return member.empty() ? people_of(session, side.side()) : std::vector<Person>{{side.side(), member}};
}

PageLink page_link(Session& session, const Person& who, std::string url) {
  const std::string name = name_with_side(session, who);
  if (who == public_person())
    return {name, {}, std::move(url), name, "The news, the map and the standings, for anyone."};
  if (who == Person())
    return {name, {}, std::move(url), name, "Whoever has this can run the game and see every secret."};
  return {session.side_name(who.side), who.name, std::move(url), name,
          "Keep this to yourself: whoever has it plays your side."};
}

}  // namespace

Response<Links> links(Context& context, const Visit& visit, const LinksRequest& request) {
  return transact(context, visit, Access::read, [&](Transaction& transaction) {
    Session& session = transaction.session();
    const std::string given = request.base ? checked_base(*request.base) : "";
    const std::vector<Person> revoked =
        request.revoked ? people_to_revoke(session, *request.revoked) : std::vector<Person>();
    PrivateFile file = PrivateFile::open_or_create(session.config());
    file.begin();
    if (request.base) file.set("url", given);
    if (request.serving) file.set("serving", *request.serving);
    for (const Person& who : revoked) file.remove_link(who);
    forget_departed(session, file);
    const std::vector<Person> holders = link_holders(session);
    for (const Person& who : holders) file.add_link({who, random_token()});
    const std::vector<PrivateLink> stored = file.links();
    Links all{session.program().title, base_of(file)};
    file.commit();

    const mail::WebAddress address = network().web_address(all.base);
    all.host = address.host;
    all.is_private = address.is_private;
    for (const Person& who : holders)
      all.links.push_back(page_link(
          session, who, all.base + "/#" + std::ranges::find(stored, who, &PrivateLink::holder)->token));
    return all;
  });
}

void write_link_cards(const Links& links, const std::string& path) {
  std::vector<LinkCard> cards;
  for (const PageLink& link : links.links) cards.push_back({capitalised(link.who), link.remark, link.url});
  answering(the_umpire,
            [&] { write_user_file(path, write_cards(links.title, cards), platform::Readers::owner); });
}

}  // namespace muster::service
