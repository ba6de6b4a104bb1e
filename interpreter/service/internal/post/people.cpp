#include "service/internal/post/people.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "support/text.hpp"

namespace muster::service {

std::vector<Person> people_of(Session& session, SideId side) {
  const Seat& seat = session.state().seats[side];
  std::vector<Person> people;
  if (seat.holder != person) return people;
  for (std::string& name : seat.team()) people.push_back({side, std::move(name)});
  if (people.empty()) people.push_back({side, seat.player});
  return people;
}

std::vector<Person> all_people(Session& session) {
  std::vector<Person> people;
  for (const SideId side : session.state().sides())
    std::ranges::move(people_of(session, side), std::back_inserter(people));
  return people;
}

std::string name_with_side(Session& session, const Person& who) {
  const std::string side = session.side_name(who.side == absent ? the_umpire : Viewer(who.side));
  return who.name.empty() || who.name == side ? side : fmt::format("{} ({})", side, who.name);
}

std::string member_named(Session& session, SideId side, std::string_view name) {
  const std::string typed = fold_text(name);
  const std::vector<std::string_view> words = split(typed, " -_.");
  std::vector<std::string> team = session.state().seats[side].team();
  if (const auto same = std::ranges::find(team, typed, fold_text); same != team.end()) return *same;
  const bool is_the_side = fold_text(session.side_name(side)).starts_with(typed);
  std::erase_if(team, [&](const std::string& member) {
    const bool is_prefix = !is_the_side && fold_text(member).starts_with(typed);
    return !is_prefix && std::ranges::count(words, fold_text(member)) == 0;
  });
  return team.size() == 1 ? team.front() : "";
}

bool AddressBook::has_address(const Person& who, std::string_view address) {
  return std::ranges::count(addresses_of(who), lower_case(address), lower_case) > 0;
}

std::vector<Person> AddressBook::people_at(std::string_view address) {
  std::vector<Person> people = all_people(session_);
  std::erase_if(people, [&](const Person& who) { return !has_address(who, address); });
  return people;
}

}  // namespace muster::service
