#include "service/internal/link_holders.hpp"

#include <algorithm>

#include "service/umpire/links.hpp"

namespace muster::service {

std::vector<Person> link_holders(Session& session) {
  std::vector<Person> holders = all_people(session);
  holders.insert(holders.end(), {Person(), public_person()});
  return holders;
}

void forget_departed(Session& session, PrivateFile& file) {
  const std::vector<Person> holders = link_holders(session);
  for (const PrivateLink& link : file.links()) {
    if (std::ranges::count(holders, link.holder) == 0) file.remove_link(link.holder);
  }
}

std::string base_of(PrivateFile& file) {
  for (const char* name : {"url", "serving"}) {
    if (std::string base = file.setting(name); !base.empty()) return base;
  }
  return "http://localhost:" + std::to_string(usual_port);
}

}  // namespace muster::service
