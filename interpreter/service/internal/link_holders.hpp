// Who may hold a link to a served game.
#pragma once

#include "service/internal/post/people.hpp"

namespace muster::service {

/// The players, the umpire and the public.
std::vector<Person> link_holders(Session& session);

/// Removes the links of those who have left their seats, so that coming back does not revive one.
void forget_departed(Session& session, PrivateFile& file);

/// The address that links begin with.
std::string base_of(PrivateFile& file);

}  // namespace muster::service
