#include "service/internal/post/senders.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "service/internal/transaction.hpp"

namespace muster::service {
namespace {

Sender sender_named(Session& session, SideId side, std::string_view name) {
  return {side, member_named(session, side, name)};
}

std::optional<Sender> by_file_name(Session& session, std::string name) {
  for (std::size_t end = name.size(); end != std::string::npos; end = name.find_last_of(" -_.")) {
    name.resize(end);
    if (const auto side = side_called(session, spaced(name)); side && *side != the_umpire)
      return sender_named(session, side->side(), spaced(name));
  }
  return std::nullopt;
}

std::optional<Sender> by_stamp(Session& session, const Parcel& parcel) {
  std::optional<Stamp> stamp = find_stamp(parcel.text);
  if (parcel.message) {
    for (const mail::Incoming::Attachment& attachment : parcel.message->attachments) {
      if (!stamp) stamp = find_stamp(attachment.text);
    }
    if (!stamp) stamp = find_stamp(parcel.message->subject);
  }
  if (!stamp) return std::nullopt;
  const SideReading side = read_side(session.state(), stamp->side);
  if (!side.who || !side.who->is_side()) return Sender{.doubt = "its stamp names no side: " + side.refusal};
  return sender_named(session, side.who->side(), stamp->side);
}

Sender by_address(Session& session, AddressBook& book, const mail::Incoming& message) {
  const std::vector<Person> people = book.people_at(message.from);
  const auto is_of_first_side = [&](const Person& who) { return who.side == people.front().side; };
  if (!people.empty() && std::ranges::all_of(people, is_of_first_side)) return {people.front().side};
  if (!people.empty())
    return {.doubt = fmt::format("{} plays more than one side, and this has no stamp", message.from)};
  const std::optional<Viewer> side = side_of_person(session.state(), message.from_name);
  if (side && side->is_side()) return {side->side()};
  return {.doubt =
              fmt::format("nothing says whose sheet this is: it has no stamp, and {} is no player's address",
                          message.from.empty() ? "its sender's" : message.from)};
}

/// Anyone can write a stamp, so a side whose address is known must write from it.
void check_address(Session& session, AddressBook& book, const mail::Incoming& message, Sender& sender) {
  const std::vector<Person> people = people_of(session, sender.side);
  std::vector<Person> writers = book.people_at(message.from);
  const bool is_anothers = !writers.empty();
  std::erase_if(writers, [&](const Person& who) { return who.side != sender.side; });
  if (sender.author.empty())
    sender.author =
        member_named(session, sender.side, writers.size() == 1 ? writers.front().name : message.from_name);
  if (!writers.empty() || book.has_address({}, message.from)) return;
  const auto is_known = [&](const Person& who) { return !book.addresses_of(who).empty(); };
  if (is_anothers || std::ranges::any_of(people, is_known)) {
    sender.doubt =
        fmt::format("this is {}'s sheet, but it comes from the wrong address, {}",
                    session.side_name(sender.side), message.from.empty() ? "or from none" : message.from);
  }
}

}  // namespace

Sender sender_of(Session& session, AddressBook& book, const Parcel& parcel,
                 const std::optional<std::string>& named) {
  // The file's name comes before the stamp, so that a sheet stamped for another side is refused.
  std::optional<Sender> sender = named ? sender_named(session, player_side(session, *named), *named)
                                       : by_file_name(session, parcel.stem);
  if (!sender) sender = by_stamp(session, parcel);
  if (!sender && parcel.message) sender = by_address(session, book, *parcel.message);
  if (!sender) return {.doubt = "nothing says whose sheet this is: name the file after its side or player"};
  if (parcel.message && sender->side != absent) check_address(session, book, *parcel.message, *sender);
  return *sender;
}

}  // namespace muster::service
