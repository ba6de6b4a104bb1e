// What happens comes out as events, each with its audience. Reports, the ledger and transcripts are
// views of them. Their text is final: it holds nothing that its audience may not know.
#pragma once

#include <string>

#include "engine/viewer.hpp"

namespace muster {

enum class EventType : std::uint8_t {
  phase,    ///< a phase begins; the text is its name
  message,  ///< announce, tell, note, or a table's row
  roll,
  card,
  order,  ///< carried out
  refusal,
  question,  ///< the prompt, when it is put to a person
  answer,
  payment,
  change,  ///< of a field or state, or a thing, link or effect that comes or goes
  sighting,
  ending,
};

struct Payment {
  std::string holder;
  std::string resource;
  Word amount = 0;  ///< negative when paid out
  Word balance = 0;
  std::string reason;
  std::string other;  ///< who paid or was paid, if anyone
};

struct Event {
  EventType type = EventType::message;
  int turn = 0;  ///< 0 in setup
  std::string phase;
  Audience audience = only_umpire;
  std::string text;
  std::string rule;  ///< the nearest @rule
  Payment payment;
};

}  // namespace muster
