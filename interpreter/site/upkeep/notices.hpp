// What a served game tells people by mail or by webhook. A notice says that its reader is wanted, and leaves
// the rest to his page. Each has a key that is made of what he knows, so he is told once.
#pragma once

#include "site/upkeep/schedule.hpp"

namespace muster::site {

/// How far the turn's deadline has got.
enum class Lateness : std::uint8_t { in_time, nearly_due, late };

struct Notice {
  Person to;
  std::string key;
  std::string subject;
  std::string words;
};

/// All that hold now, whether or not they have been sent.
std::vector<Notice> notices_due(Served& served, const Schedule& schedule, Lateness lateness);

/// By his webhook if he has one, or else by mail. Nothing if he cannot be reached.
std::optional<OutboxMessage> message_for(Session& session, PrivateFile& file, const Notice& notice);

}  // namespace muster::site
