#include "service/internal/post/people.hpp"
#include "service/internal/transaction.hpp"
#include "service/umpire/mailing.hpp"

namespace muster::service {

Response<Addresses> addresses(Context& context, const Visit& visit, const AddressRequest& request) {
  return transact(context, visit, Access::read, [&](Transaction& transaction) {
    Session& session = transaction.session();
    if (request.who) enter_addresses(session, person_named(session, *request.who), request.addresses);
    AddressBook book(session);
    Addresses all{{{"umpire", {}, book.addresses_of({})}}};
    for (const Person& who : all_people(session))
      all.entries.push_back({session.side_name(who.side), who.name, book.addresses_of(who)});
    return all;
  });
}

}  // namespace muster::service
