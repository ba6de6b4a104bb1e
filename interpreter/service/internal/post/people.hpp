// The people who play a game, and their addresses.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/play/session.hpp"
#include "game/store/private_file.hpp"

namespace muster::service {

/// Those who have the seat now. A seat with no player's name has one, whose name is empty; a bot's has none.
std::vector<Person> people_of(Session& session, SideId side);
std::vector<Person> all_people(Session& session);

/// "Rome (Ann)"
std::string name_with_side(Session& session, const Person& who);

/// The one of several who share a side that a name such as "Ann Lee" points to; otherwise empty.
std::string member_named(Session& session, SideId side, std::string_view name);

/// A player, a side that has just one, or the umpire. Throws Error or GameError.
Person person_named(Session& session, const std::string& name);

/// The side's open requests, but for orders of which he has sent his part.
std::vector<const Request*> awaited_from(Session& session, const Person& who);

/// The side's request for orders, if it has one.
const Request* orders_request(Session& session, SideId side);

/// They replace those that he had. Throws Error.
void enter_addresses(Session& session, const Person& who, const std::vector<std::string>& addresses);

/// A game's private file, which it need not have.
class AddressBook {
 public:
  explicit AddressBook(Session& session) : session_(session), file_(PrivateFile::open(session.config())) {}

  std::vector<std::string> addresses_of(const Person& who) {
    return file_ ? file_->addresses_of(who) : std::vector<std::string>();
  }
  bool has_address(const Person& who, std::string_view address);
  /// The players who write from it.
  std::vector<Person> people_at(std::string_view address);

  /// Null if there is none.
  PrivateFile* file() { return file_ ? &*file_ : nullptr; }

 private:
  Session& session_;
  std::optional<PrivateFile> file_;
};

}  // namespace muster::service
