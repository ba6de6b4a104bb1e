#include "game/store/store.hpp"

#include <fmt/format.h>

#include "game/store/event_rows.hpp"
#include "game/store/long_words.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

/// A corrected turn rests on the turn that it replaced, which may rest on one that is whole.
constexpr int max_position_deltas = 2;

std::int64_t checksum_of(std::int64_t turn, std::int64_t rules, std::string_view state) {
  return static_cast<std::int64_t>(
      mix(mix(static_cast<std::uint64_t>(turn)) + static_cast<std::uint64_t>(rules), state));
}

std::int64_t checksum_of(const Bundle& bundle) {
  std::uint64_t sum = mix(mix(0, bundle.main), join(bundle.overlays, "\n"));
  for (const auto& [name, text] : bundle.files) sum = mix(mix(sum, name) + 1, text);
  return static_cast<std::int64_t>(sum);
}

/// A position that is a delta has no state of its own, and its checksum covers the delta's data instead.
bool is_intact(const games::Statement& position, const std::optional<games::Delta>& delta) {
  return checksum_of(position.number(0), position.number(1), delta ? delta->data : position.text(2)) ==
         position.number(3);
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
  for (files.with({id}); files.next();)
    bundle.files[files.text(0)] = games::with_long_words(*database_, files.text(1));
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
    database_->execute("INSERT INTO files VALUES (?, ?, ?)",
                       {id, name, games::without_long_words(*database_, text)});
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

Steps Store::steps(int first, int last) {
  games::Statement query(*database_,
                         "SELECT id, number, turn, date, side, input, checksum FROM steps "
                         "WHERE live AND number BETWEEN ? AND ? ORDER BY number");
  games::EventReader events(*database_);
  Steps found;
  for (query.with({first, last}); query.next();) {
    const std::string written = query.text(5);
    games::StepChecksum checksum(query.number(2), query.number(4), written, query.text(3));
    Step step{.number = static_cast<int>(query.number(1)),
              .turn = static_cast<int>(query.number(2)),
              .date = query.text(3),
              .input = {.from = Viewer::from_code(query.number(4))},
              .events = events.events_of(query.number(0), checksum)};
    if (step.number != first + std::ssize(found) || checksum.value() != query.number(6) ||
        !read_stored_input(games::with_long_words(*database_, written), step)) {
      damaged(fmt::format("input {} or its events are altered", first + std::ssize(found)));
    }
    found.push_back(std::move(step));
  }
  return found;
}

/// Every checksum, those of what was undone too. Nothing is parsed or expanded, so it is quick.
void Store::check_contents() {
  config();
  for (games::Statement query(*database_, "SELECT DISTINCT rules FROM positions"); query.next();)
    rules(query.number(0));
  games::EventReader events(*database_);
  games::Statement step(*database_,
                        "SELECT turn, side, input, date, id, checksum, number FROM steps WHERE number > 0");
  while (step.next()) {
    games::StepChecksum checksum(step.number(0), step.number(1), step.text(2), step.text(3));
    events.add_to(checksum, step.number(4));
    if (checksum.value() != step.number(5))
      damaged(fmt::format("input {} or its events are altered", step.number(6)));
    games::with_long_words(*database_, step.text(2));
  }
  games::DeltaReader deltas(*database_, games::StepPart::position);
  games::Statement position(*database_, "SELECT turn, rules, state, checksum, step FROM positions");
  while (position.next()) {
    if (!is_intact(position, deltas.find(position.number(4)))) damaged("a saved position is altered");
  }
  const std::int64_t strays = database_->number(
      "SELECT (SELECT count(*) FROM trail WHERE step NOT IN (SELECT id FROM steps)) + (SELECT count(*) FROM "
      "positions WHERE step NOT IN (SELECT id FROM steps))");
  if (strays != 0) damaged("its history is broken");
}

StoredPosition Store::position_by(int number) {
  games::Statement query(
      *database_,
      "SELECT positions.turn, rules, state, positions.checksum, id, number FROM steps CROSS "
      "JOIN positions ON step = id WHERE live AND number <= ? ORDER BY number DESC LIMIT 1");
  if (!query.with({number}).next()) damaged("it has no saved position");
  games::DeltaReader deltas(*database_, games::StepPart::position);
  const std::optional<games::Delta> delta = deltas.find(query.number(4));
  if (!is_intact(query, delta)) damaged("a saved position is altered");
  return {static_cast<int>(query.number(5)),
          delta ? state_at(query.number(4), max_position_deltas) : query.text(2), query.number(1)};
}

std::string Store::state_at(StepId step, int max_deltas) {
  games::DeltaReader deltas(*database_, games::StepPart::position);
  const std::optional<games::Delta> delta = deltas.find(step);
  if (!delta) return database_->text("SELECT state FROM positions WHERE step = ?", {step});
  if (max_deltas == 0) damaged("a saved position rests on too many others");
  return deltas.expand(*delta, state_at(delta->base, max_deltas - 1));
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

/// The nearest that had the same input in the same turn, is stored whole, and is the base of no live step.
Store::StepId Store::base_for_events(const Step& step, const std::string& input) {
  if (database_->number("SELECT id FROM steps WHERE NOT live AND turn = ? LIMIT 1", {step.turn}) == 0)
    return 0;
  return database_->number(
      "SELECT id FROM steps WHERE NOT live AND turn = ?1 AND input = ?2 "
      "AND EXISTS (SELECT 1 FROM events WHERE step = id) AND id NOT IN "
      "(SELECT base FROM steps CROSS JOIN deltas ON step = id WHERE live AND number >= ?3 AND part = 0) "
      "ORDER BY abs(number - ?4), id DESC LIMIT 1",
      {step.turn, input, first_of_turn(step.turn), step.number});
}

void Store::append(Step& step) {
  require_writable();
  const std::string input = games::without_long_words(*database_, write_input(step));
  step.number = length() + 1;
  database_->execute("INSERT INTO steps VALUES (NULL, ?, 1, ?, ?, ?, ?, ?, 0)",
                     {head(), step.number, step.turn, step.date, step.input.from.code(), input});
  const StepId id = database_->last_id();
  games::StepChecksum checksum(step.turn, step.input.from.code(), input, step.date);
  games::write_events(*database_, id, step.events, checksum,
                      step.events.empty() ? 0 : base_for_events(step, input));
  database_->execute("UPDATE steps SET checksum = ? WHERE id = ?", {checksum.value(), id});
}

/// The position that this one replaces; or, for a large one, a recent one that is stored whole. 0 if there is
/// none.
Store::StepId Store::base_for_position(int turn, std::size_t bytes) {
  constexpr std::size_t small_position = 16'000;
  constexpr int turns_between_whole_positions = 20;
  const StepId replaced = database_->number(
      "SELECT max(id) FROM steps CROSS JOIN positions ON step = id "
      "WHERE NOT live AND steps.turn BETWEEN ?1 - 1 AND ?1 AND positions.turn = ?1 AND NOT EXISTS ("
      "SELECT 1 FROM deltas JOIN deltas AS under ON under.step = deltas.base AND under.part = deltas.part "
      "WHERE deltas.step = id AND deltas.part = ?2)",
      {turn, static_cast<std::int64_t>(games::StepPart::position)});
  if (replaced != 0 || bytes <= small_position) return replaced;
  return database_->number(
      "SELECT step FROM (SELECT step, turn FROM positions WHERE state != '' ORDER BY step DESC LIMIT 1) "
      "WHERE turn BETWEEN ? AND ?",
      {turn - turns_between_whole_positions + 1, turn});
}

void Store::add_position(int turn, const Bundle& rules, const std::string& state) {
  has_new_position_ = true;
  const std::int64_t edition = rules_id(rules);
  const StepId base = base_for_position(turn, state.size());
  const std::optional<std::string> delta =
      base == 0 ? std::nullopt
                : games::store_delta(*database_, head(), games::StepPart::position, base,
                                     state_at(base, max_position_deltas - 1), state);
  database_->execute("INSERT INTO positions VALUES (?, ?, ?, ?, ?)",
                     {head(), turn, edition, checksum_of(turn, edition, delta ? *delta : state),
                      delta ? std::string_view() : state});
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
      "DELETE FROM corrections WHERE place > (SELECT place FROM game);"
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

bool Store::can_step_forward() {
  return database_->number("SELECT count(*) FROM trail WHERE place > (SELECT place FROM game)") > 0;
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
    database_->execute("UPDATE corrections SET place = place + 1 WHERE place > ?", {place});
    database_->execute("INSERT INTO trail VALUES (?, ?, 1)", {place, step});
  }
  database_->execute("UPDATE trail SET onward = ? WHERE place = ?",
                     {from - place + (is_there ? 0 : 1), place});
  go_to_place(place);
}

void Store::add_correction(const std::string& words) {
  database_->execute("INSERT INTO corrections SELECT NULL, place, ? FROM game", {words});
}

std::vector<std::string> Store::corrections() {
  games::Statement query(*database_,
                         "SELECT words FROM corrections WHERE place <= (SELECT place FROM game) ORDER BY id");
  std::vector<std::string> all;
  while (query.next()) all.push_back(terminal_safe(query.text(0)));
  return all;
}

Store::StepId Store::mark(const std::string& reader) {
  return database_->number("SELECT step FROM marks WHERE reader = ?", {reader});
}

void Store::set_mark(const std::string& reader) {
  require_writable();
  database_->execute("INSERT OR REPLACE INTO marks VALUES (?, ?)", {reader, head()});
}

Store::StepId Store::reported() { return database_->number("SELECT reported FROM game"); }

void Store::set_reported(StepId step) {
  require_writable();
  database_->execute("UPDATE game SET reported = ?", {step});
}

}  // namespace muster
