// Emptying the outbox, by mail and by webhook. It touches only the private file, so any thread may do it.
#pragma once

#include <map>

#include "mail/smtp.hpp"
#include "service/internal/post/people.hpp"
#include "service/umpire/mailing.hpp"

namespace muster::service {

/// What sending needs to know of the game, which it has let go of by then.
struct Round {
  GameConfig config;
  std::string from;
  std::string mailing_list;  ///< for public notices
  mail::Server server;
  std::map<Person, std::string> names;      ///< of all who have a seat
  std::map<Person, std::string> addresses;  ///< of those who have one
  std::vector<OutboxMessage> unsaved;       ///< in a dry run
  Viewer reader = the_public;               ///< only the umpire may know who else is asked a question

  [[nodiscard]] std::string address_of(const Person& who) const;
  [[nodiscard]] MailItem item_of(const OutboxMessage& message) const;
};

/// With no server.
Round round_of(Session& session, Viewer reader, AddressBook& book);

/// How long a notice that could not be sent waits to be tried again.
inline constexpr std::int64_t seconds_between_tries = 300;

struct Errand {
  std::optional<std::string> folder;  ///< to write mail to, instead of sending it
  bool only_notices = false;
};

/// Sends the waiting messages one at a time, and saves the fate of each before the next.
std::vector<MailItem> deliver_waiting(const Round& round, const Errand& errand);

}  // namespace muster::service
