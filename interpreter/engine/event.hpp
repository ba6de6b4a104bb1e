// What happens comes out as events, each with its audience. Reports, the ledger and transcripts are views
// of them. An event holds what it is about; `text_of` makes the sentence, for one reader.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/words/wording.hpp"

namespace muster {

enum class EventType : std::uint8_t {
  phase,    ///< a phase begins; it says its name
  message,  ///< announce, tell, or a table's row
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
  letter,  ///< as it arrives
  mark,    ///< on the map
};

/// As game files and JSON spell it.
std::string_view name_of(EventType type);
std::optional<EventType> event_type_named(std::string_view name);

/// The thing that an event is about.
struct Subject {
  /// See engine/identity.hpp. It is never shown. Empty for a state, and in events from game format 1.
  std::string identity;
  Wording name;  ///< at the time

  bool operator==(const Subject&) const = default;
};

/// Words, and no more.
struct Said {
  Wording words;

  bool operator==(const Said&) const = default;
};

/// An order or an answer.
struct Speech {
  Subject speaker;
  std::string form;  ///< the order or question, as declared
  Wording words;
  bool by_default = false;

  bool operator==(const Speech&) const = default;
};

struct Roll {
  std::string dice;  ///< "2d6+1"
  std::string purpose;
  std::vector<Word> faces;
  Word total = 0;
  Wording whose;      ///< of an open roll: the side or thing that it is for
  Wording modifiers;  ///< of an open roll: "plus 1 for Winter"

  /// "4", or "4 2 = 6".
  [[nodiscard]] std::string outcome() const;
  bool operator==(const Roll&) const = default;
};

struct Payment {
  Subject holder;
  std::string resource;  ///< as declared
  Word amount = 0;       ///< negative when paid out
  Word balance = 0;
  Wording reason;
  Wording other;  ///< who paid or was paid, if anyone

  bool operator==(const Payment&) const = default;
};

/// A field or a state takes a new value.
struct Assignment {
  Subject thing;
  std::string field;  ///< or state, as declared
  Wording old;
  Wording now;
  Audience saw_old = everyone;  ///< the others are told only the new value
  std::string called;           ///< the author's words for the field, if he gave any

  /// "Ostia troops"
  [[nodiscard]] std::string title(Viewer reader) const;
  bool operator==(const Assignment&) const = default;
};

/// A thing, link or effect comes, goes or is renamed.
struct Milestone {
  enum class Kind : std::uint8_t { created, removed, begun, ended, renamed };
  Kind kind = Kind::created;
  Subject thing;
  Wording detail;  ///< the fields that it comes with, or its new name

  bool operator==(const Milestone&) const = default;
};

struct Revelation {
  Subject thing;
  std::string fact;  ///< the field or value, as declared
  Wording value;
  std::string called;  ///< the author's words for the fact, if he gave any

  bool operator==(const Revelation&) const = default;
};

/// A sign on the map, or an arrow if it has an origin.
struct Mark {
  std::string sign;
  Subject origin;
  Subject place;
  Subject owner;

  bool operator==(const Mark&) const = default;
};

struct Event {
  using About = std::variant<Said, Speech, Roll, Payment, Assignment, Milestone, Revelation, Mark>;

  EventType type = EventType::message;
  int turn = 0;  ///< 0 in setup
  std::string phase;
  Audience audience = only_umpire;
  About about;
  Wording rule;  ///< the nearest @rule
  /// A hash of the identities and values in it, and of none of its words. Two runs of a turn that agree on
  /// these came out the same. Events from game format 1 have none.
  std::optional<std::uint64_t> digest;
  std::optional<Audience> headline;  ///< of a message that is one: those whose reports it opens

  /// Null if it is about something else.
  template <class Alternative>
  [[nodiscard]] const Alternative* as() const {
    return std::get_if<Alternative>(&about);
  }
  bool operator==(const Event&) const = default;
};

/// The event as a sentence, with nothing that this reader may not know. Empty if he is not in its audience.
std::string text_of(const Event& event, Viewer reader);

}  // namespace muster
