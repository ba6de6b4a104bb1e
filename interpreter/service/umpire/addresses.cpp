#include <fmt/core.h>

#include "mail/outgoing.hpp"
#include "service/internal/post/people.hpp"
#include "service/internal/transaction.hpp"
#include "service/umpire/mailing.hpp"

namespace muster::service {
namespace {

constexpr std::size_t max_addresses = 10;

Person person_named(Session& session, const std::string& name) {
  const Viewer side = session.find_side(name);
  if (side == the_umpire) return {};
  const std::vector<Person> people = people_of(session, side.side());
  if (people.empty())
    throw Error(session.side_name(side) + " is played by a bot", "Give it to a player with `seat` first.");
  if (people.size() == 1) return people.front();
  const std::string member = member_named(session, side.side(), name);
  if (member.empty()) throw Error("several players share " + session.side_name(side), "Name one of them.");
  return {side.side(), member};
}

void enter(Session& session, const Person& who, const std::vector<std::string>& addresses) {
  if (addresses.size() > max_addresses)
    throw Error(fmt::format("a player may have {} addresses at most", max_addresses));
  for (const std::string& address : addresses) {
    if (const std::string fault = mail::address_fault(address); !fault.empty())
      throw Error(fault, "Write just the address, such as red@example.org.");
  }
  PrivateFile file = PrivateFile::open_or_create(session.config());
  file.begin();
  file.set_addresses(who, addresses);
  file.commit();
}

}  // namespace

Response<Addresses> addresses(Context& context, const Visit& visit, const AddressRequest& request) {
  return transact(context, visit, Access::read, [&](Transaction& transaction) {
    Session& session = transaction.session();
    if (request.who) enter(session, person_named(session, *request.who), request.addresses);
    AddressBook book(session);
    Addresses all{{{"umpire", {}, book.addresses_of({})}}};
    for (const Person& who : all_people(session))
      all.entries.push_back({session.side_name(who.side), who.name, book.addresses_of(who)});
    return all;
  });
}

}  // namespace muster::service
