#include "game/store/store.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "support/text.hpp"

namespace muster {
namespace {

/// By EventType.
constexpr std::array<std::string_view, 12> event_type_names = {"phase",   "message", "roll",     "card",
                                                               "order",   "refusal", "question", "answer",
                                                               "payment", "change",  "sighting", "ending"};

std::string_view name_of_type(const Event& event) {
  return event_type_names.at(static_cast<std::size_t>(event.type));
}

std::int64_t checksum_of(std::int64_t turn, std::int64_t rules, std::string_view state) {
  return static_cast<std::int64_t>(
      mix(mix(static_cast<std::uint64_t>(turn)) + static_cast<std::uint64_t>(rules), state));
}

std::int64_t checksum_of(const Bundle& bundle) {
  std::uint64_t sum = mix(mix(0, bundle.main), join(bundle.overlays, "\n"));
  for (const auto& [name, text] : bundle.files) sum = mix(mix(sum, name) + 1, text);
  return static_cast<std::int64_t>(sum);
}

std::int64_t checksum_of(std::string_view input, const Step& step) {
  std::uint64_t sum = 0;
  const auto add = [&](std::initializer_list<Word> numbers, std::initializer_list<std::string_view> texts) {
    for (const Word number : numbers) sum = mix(sum + static_cast<std::uint64_t>(number));
    for (const std::string_view text : texts) sum = mix(sum + 1, text);
  };
  add({step.turn, step.input.from.code()}, {input, step.date});
  for (const Event& event : step.events) {
    const Payment& payment = event.payment;
    add({event.turn, event.audience, payment.amount, payment.balance},
        {name_of_type(event), event.phase, event.text, event.rule, payment.holder, payment.resource,
         payment.reason, payment.other});
  }
  return static_cast<std::int64_t>(sum);
}

/// The step's side is known already, by number, so the name in the text is only for showing.
bool read_stored_input(const std::string& written, Step& step) try {
  WrittenInput input = read_input(written);
  step.input.action = std::move(input.action);
  // Format 1 wrote a side that is called "umpire" as it wrote the umpire.
  step.speaker = input.speaker.empty() && step.input.from.is_side() ? "umpire" : std::move(input.speaker);
  return true;
} catch (const GameError&) {
  return false;
}

}  // namespace

Bundle Store::rules(std::int64_t id) {
  games::Statement heading(*database_, "SELECT main, overlays, checksum FROM rules WHERE id = ?");
  if (!heading.with({id}).next()) damaged("its rules are missing");
  Bundle bundle{.main = heading.text(0)};
  const std::string overlays = heading.text(1);
  for (const std::string_view overlay : split(overlays, "\n")) {
    if (!overlay.empty()) bundle.overlays.emplace_back(overlay);
  }
  games::Statement files(*database_, "SELECT name, text FROM files WHERE rules = ?");
  for (files.with({id}); files.next();) bundle.files[files.text(0)] = files.text(1);
  if (checksum_of(bundle) != heading.number(2)) damaged("its rules are altered");
  return bundle;
}

std::int64_t Store::rules_id(const Bundle& rules) {
  const std::int64_t checksum = checksum_of(rules);
  if (const std::int64_t known = database_->number("SELECT id FROM rules WHERE checksum = ?", {checksum}))
    return known;
  database_->execute("INSERT INTO rules VALUES (NULL, ?, ?, ?)",
                     {rules.main, join(rules.overlays, "\n"), checksum});
  const std::int64_t id = database_->last_id();
  for (const auto& [name, text] : rules.files)
    database_->execute("INSERT INTO files VALUES (?, ?, ?)", {id, name, text});
  return id;
}

Store::StepId Store::head() { return step_at(length()); }
int Store::length() {
  return static_cast<int>(database_->number("SELECT max(number) FROM steps WHERE live"));
}

Store::StepId Store::step_at(int number) {
  const StepId step = database_->number("SELECT id FROM steps WHERE live AND number = ?", {number});
  if (step == 0) damaged(fmt::format("input {} is missing", number));
  return step;
}

int Store::first_of_turn(int turn) {
  return 1 + static_cast<int>(database_->number(
                 "SELECT number FROM steps WHERE live AND turn < ? ORDER BY number DESC LIMIT 1", {turn}));
}

std::vector<Event> Store::events_of(games::Statement& query, StepId step) {
  std::vector<Event> events;
  for (query.with({step}); query.next();) {
    const auto* type = std::find(event_type_names.begin(), event_type_names.end(), query.text(0));
    if (type == event_type_names.end()) damaged("an event is of no known type");
    if (query.number(1) < 0 || query.number(1) > last_stored_turn) damaged("an event is of no turn");
    events.push_back(
        {static_cast<EventType>(type - event_type_names.begin()),
         static_cast<int>(query.number(1)),
         query.text(2),
         query.number(3),
         query.text(4),
         query.text(5),
         {query.text(6), query.text(7), query.number(8), query.number(9), query.text(10), query.text(11)}});
  }
  return events;
}

Steps Store::steps(int first, int last) {
  games::Statement query(*database_,
                         "SELECT id, number, turn, date, side, input, checksum FROM steps "
                         "WHERE live AND number BETWEEN ? AND ? ORDER BY number");
  games::Statement events(
      *database_,
      "SELECT type, turn, phase, audience, text, rule, holder, resource, amount, balance, "
      "reason, other FROM events WHERE step = ? ORDER BY place");
  Steps found;
  for (query.with({first, last}); query.next();) {
    const std::string written = query.text(5);
    Step step{.number = static_cast<int>(query.number(1)),
              .turn = static_cast<int>(query.number(2)),
              .date = query.text(3),
              .input = {.from = Viewer::from_code(query.number(4))},
              .events = events_of(events, query.number(0))};
    if (step.number != first + std::ssize(found) || checksum_of(written, step) != query.number(6) ||
        !read_stored_input(written, step)) {
      damaged(fmt::format("input {} or its events are altered", first + std::ssize(found)));
    }
    found.push_back(std::move(step));
  }
  return found;
}

StoredPosition Store::position_by(int number) {
  games::Statement query(*database_,
                         "SELECT number, state, rules, positions.checksum, positions.turn FROM steps CROSS "
                         "JOIN positions ON step = id "
                         "WHERE live AND number <= ? ORDER BY number DESC LIMIT 1");
  if (!query.with({number}).next()) damaged("it has no saved position");
  StoredPosition position{static_cast<int>(query.number(0)), query.text(1), query.number(2)};
  if (checksum_of(query.number(4), position.rules, position.state) != query.number(3))
    damaged("a saved position is altered");
  return position;
}

std::optional<int> Store::start_of_turn(int turn) {
  const std::int64_t after = database_->number(
      "SELECT max(number) + 1 FROM positions JOIN steps ON step = id WHERE live AND positions.turn = ?",
      {turn});
  return after == 0 ? std::nullopt : std::optional(static_cast<int>(after - 1));
}

int Store::fork_of(StepId step) {
  games::Statement query(*database_, "SELECT live, number, parent FROM steps WHERE id = ? AND parent < id");
  for (;; step = query.number(2)) {
    if (!query.with({step}).next()) damaged("its history is broken");
    if (query.number(0) == 0) continue;
    const auto number = static_cast<int>(query.number(1));
    if (step_at(number) != step) damaged("its history is broken");
    return number;
  }
}

void Store::move_head(StepId step) {
  require_writable();
  const int fork = fork_of(step);
  const StepId shared = step_at(fork);
  database_->execute("UPDATE steps SET live = 0 WHERE live AND number > ?", {fork});
  for (; step != shared; step = database_->number("SELECT parent FROM steps WHERE id = ?", {step})) {
    database_->execute("UPDATE steps SET live = 1 WHERE id = ?", {step});
  }
}

void Store::append(Step& step) {
  require_writable();
  const std::string input = write_input(step);
  step.number = length() + 1;
  database_->execute(
      "INSERT INTO steps VALUES (NULL, ?, 1, ?, ?, ?, ?, ?, ?)",
      {head(), step.number, step.turn, step.date, step.input.from.code(), input, checksum_of(input, step)});
  const StepId id = database_->last_id();
  games::Statement insert(*database_, "INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
  std::int64_t place = 0;
  for (const Event& event : step.events) {
    const Payment& payment = event.payment;
    insert
        .with({id, ++place, name_of_type(event), event.turn, event.phase, event.audience, event.text,
               event.rule, payment.holder, payment.resource, payment.amount, payment.balance, payment.reason,
               payment.other})
        .next();
  }
}

void Store::add_position(int turn, const Bundle& rules, const std::string& state) {
  const std::int64_t edition = rules_id(rules);
  database_->execute("INSERT INTO positions VALUES (?, ?, ?, ?, ?)",
                     {head(), turn, edition, checksum_of(turn, edition, state), state});
}

std::int64_t Store::rerolls_ever() {
  return database_->number("SELECT count(*) FROM steps WHERE input LIKE 'umpire rerolls%'");
}

std::optional<Store::StepId> Store::go_to_place(std::int64_t place) {
  require_writable();
  const StepId step = database_->number("SELECT step FROM trail WHERE place = ?", {place});
  if (step == 0) return std::nullopt;
  database_->execute("UPDATE game SET place = ?", {place});
  return step;
}

void Store::push_undo() {
  if (!writable_ || database_->number("SELECT step FROM trail JOIN game USING (place)") == head()) return;
  database_->script(
      "DELETE FROM trail WHERE place > (SELECT place FROM game);"
      "UPDATE trail SET onward = 1 WHERE onward > 1;"
      "UPDATE game SET place = place + 1");
  database_->execute("INSERT INTO trail SELECT place, ?, 1 FROM game", {head()});
}

std::optional<Store::StepId> Store::step_back() {
  const std::int64_t place = database_->number("SELECT place FROM game") - 1;
  const std::optional<StepId> step = go_to_place(place);
  database_->execute("UPDATE trail SET onward = 1 WHERE place = ?", {place});
  return step;
}

std::optional<Store::StepId> Store::step_forward() {
  return go_to_place(database_->number("SELECT place + onward FROM trail JOIN game USING (place)"));
}

void Store::step_back_to(StepId step) {
  require_writable();
  const std::int64_t from = database_->number("SELECT place FROM game");
  const std::int64_t place = 1 + database_->number(
                                     "SELECT max(place) FROM trail JOIN steps ON step = id WHERE place < ? "
                                     "AND NOT (live AND number >= ?)",
                                     {from, fork_of(step)});
  const bool is_there = database_->number("SELECT step FROM trail WHERE place = ?", {place}) == step;
  if (!is_there) {
    database_->execute("UPDATE trail SET place = place + 1 WHERE place >= ?", {place});
    database_->execute("INSERT INTO trail VALUES (?, ?, 1)", {place, step});
  }
  database_->execute("UPDATE trail SET onward = ? WHERE place = ?",
                     {from - place + (is_there ? 0 : 1), place});
  go_to_place(place);
}

Store::StepId Store::reported() { return database_->number("SELECT reported FROM game"); }

void Store::set_reported(StepId step) {
  require_writable();
  database_->execute("UPDATE game SET reported = ?", {step});
}

}  // namespace muster
