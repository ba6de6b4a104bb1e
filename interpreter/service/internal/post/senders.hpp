// Whose sheet a parcel is.
#pragma once

#include <optional>
#include <string>

#include "service/internal/post/parcels.hpp"
#include "service/internal/post/people.hpp"

namespace muster::service {

struct Sender {
  SideId side;         ///< absent if that cannot be told
  std::string author;  ///< if several share the side, and it is known which
  /// Why the sheet may not be that side's, or why it is nobody's. It is taken only on the umpire's word.
  std::string doubt;
};

/// By the side or player that the umpire names, or else by its file's name, its stamp or its sender's
/// address.
Sender sender_of(Session& session, AddressBook& book, const Parcel& parcel,
                 const std::optional<std::string>& named);

}  // namespace muster::service
