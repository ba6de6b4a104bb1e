#include "game/store/event_rows.hpp"

#include "engine/world/generator.hpp"
#include "game/store/event_record.hpp"
#include "program/limits.hpp"

namespace muster::games {

void StepChecksum::add(std::initializer_list<Word> numbers, std::initializer_list<std::string_view> texts) {
  for (const Word number : numbers) sum_ = mix(sum_ + static_cast<std::uint64_t>(number));
  for (const std::string_view text : texts) sum_ = mix(sum_ + 1, text);
}

void write_events(Database& database, std::int64_t step, const std::vector<Event>& events,
                  StepChecksum& checksum) {
  if (events.empty()) return;
  Statement insert(database, "INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?)");
  std::int64_t place = 0;
  for (const Event& event : events) {
    const std::string record = write_record(event);
    insert.with({step, ++place, name_of(event.type), event.turn, event.phase, event.audience, record}).next();
    checksum.add({event.turn, event.audience}, {name_of(event.type), event.phase, record});
  }
}

EventReader::EventReader(Database& database)
    : database_(database),
      query_(database,
             "SELECT type, turn, phase, audience, about FROM events WHERE step = ? ORDER BY place") {}

std::vector<Event> EventReader::events_of(std::int64_t step, StepChecksum& checksum) {
  std::vector<Event> events;
  for (query_.with({step}); query_.next();) {
    const std::optional<EventType> type = event_type_named(query_.text(0));
    if (!type) database_.damaged("an event is of no known type");
    if (query_.number(1) < 0 || query_.number(1) > limits::turns + 1)
      database_.damaged("an event is of no turn");
    Event& event = events.emplace_back(
        Event{*type, static_cast<int>(query_.number(1)), query_.text(2), query_.number(3)});
    const std::string record = query_.text(4);
    if (!read_record(record, event)) database_.damaged("an event cannot be read");
    checksum.add({event.turn, event.audience}, {name_of(event.type), event.phase, record});
  }
  return events;
}

void EventReader::add_to(StepChecksum& checksum, std::int64_t step) {
  for (query_.with({step}); query_.next();)
    checksum.add({query_.number(1), query_.number(3)}, {query_.text(0), query_.text(2), query_.text(4)});
}

}  // namespace muster::games
