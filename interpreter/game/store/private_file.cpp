#include "game/store/private_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/store/journal.hpp"
#include "program/limits.hpp"
#include "support/digest.hpp"
#include "support/game_files.hpp"

namespace muster {
namespace {

constexpr std::int64_t private_format = 2;

constexpr const char* private_tables = R"sql(
CREATE TABLE settings (name TEXT NOT NULL PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE addresses (id INTEGER PRIMARY KEY, side INTEGER NOT NULL, person TEXT NOT NULL, address TEXT NOT NULL);
CREATE TABLE outbox (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, kind TEXT NOT NULL, side INTEGER NOT NULL,
  person TEXT NOT NULL, subject TEXT NOT NULL, in_reply_to TEXT NOT NULL, state INTEGER NOT NULL,
  time INTEGER NOT NULL, failure TEXT NOT NULL, body TEXT NOT NULL, attachment TEXT NOT NULL);
)sql";

constexpr const char* private_format2_changes = R"sql(
CREATE TABLE links (side INTEGER NOT NULL, person TEXT NOT NULL, token TEXT NOT NULL, PRIMARY KEY (side, person));
CREATE TABLE webhooks (side INTEGER NOT NULL, person TEXT NOT NULL, url TEXT NOT NULL, PRIMARY KEY (side, person));
ALTER TABLE outbox ADD is_for_webhook INTEGER NOT NULL DEFAULT 0;
ALTER TABLE outbox ADD claimed_until INTEGER NOT NULL DEFAULT 0;
PRAGMA user_version = 2;
)sql";

Person person_in(const games::Statement& row, int column) {
  return {SideId(std::clamp<std::int64_t>(row.number(column), absent, limits::sides)), row.text(column + 1)};
}

/// The same in every copy of a game, and it gives nothing of the game away.
std::string identity_of(const GameConfig& game) {
  return sha256(fmt::format("{}\n{}\n{}", game.name, game.seed, game.salt));
}

OutboxMessage message_in(const games::Statement& row) {
  return {.id = row.number(0),
          .key = row.text(1),
          .kind = row.text(2),
          .to = person_in(row, 3),
          .subject = row.text(5),
          .in_reply_to = row.text(6),
          .body = row.text(10),
          .attachment = row.text(11),
          .state = static_cast<OutboxMessage::State>(std::clamp<std::int64_t>(row.number(7), 0, 3)),
          .time = row.number(8),
          .failure = row.text(9),
          .is_for_webhook = row.number(12) != 0};
}

}  // namespace

PrivateFile::PrivateFile(const platform::Path& path) {
  games::refuse_foreign_journal(path.string());
  database_ = std::make_unique<games::Database>(path, path.string());
  database_->set_advice(
      [] { return " Move it away, and enter the addresses again. The game itself is not harmed"; });
  database_->script("PRAGMA synchronous = EXTRA");
}

std::optional<PrivateFile> PrivateFile::open(const GameConfig& game) {
  const platform::Path path = private_file_of(game.kept_in);
  if (!platform::is_taken(path)) return std::nullopt;
  const auto refuse = [&](std::string_view why) {
    throw games::file_error(
        fmt::format("{} {}. Move it away, and enter this game's addresses", path.string(), why));
  };
  if (!platform::is_file(path) || platform::is_link(path)) refuse("is not a plain file");
  PrivateFile file(path);
  if (file.database_->number("PRAGMA application_id") != private_application_id)
    refuse("was not made by Muster");
  if (file.database_->number("PRAGMA user_version") > private_format) refuse("was made by a newer Muster");
  if (file.setting("game") != identity_of(game)) refuse("belongs to another game");
  const auto is_old = [&] { return file.database_->number("PRAGMA user_version") < private_format; };
  if (is_old()) {
    file.begin();
    if (is_old()) file.database_->script(private_format2_changes);
    file.commit();
  }
  return file;
}

PrivateFile PrivateFile::open_or_create(const GameConfig& game) {
  if (std::optional<PrivateFile> file = open(game)) return std::move(*file);
  platform::Draft draft(private_file_of(game.kept_in), platform::Readers::owner);
  {
    PrivateFile file(draft.path());
    file.database_->script(fmt::format("PRAGMA journal_mode = MEMORY; PRAGMA application_id = {}; {}{}",
                                       private_application_id, private_tables, private_format2_changes)
                               .c_str());
    file.set("game", identity_of(game));
  }
  // Another command may have made it meanwhile, which is as good.
  static_cast<void>(draft.publish());
  return open(game).value();
}

void PrivateFile::begin() { database_->script("BEGIN IMMEDIATE"); }
void PrivateFile::commit() { static_cast<void>(database_->commit()); }

std::string PrivateFile::setting(const std::string& name) {
  return database_->text("SELECT value FROM settings WHERE name = ?", {name});
}

void PrivateFile::set(const std::string& name, const std::string& value) {
  database_->execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", {name, value});
}

std::vector<std::string> PrivateFile::addresses_of(const Person& who) {
  games::Statement query(*database_,
                         "SELECT address FROM addresses WHERE side = ? AND person = ? ORDER BY id");
  std::vector<std::string> addresses;
  for (query.with({int{who.side}, who.name}); query.next();) addresses.push_back(query.text(0));
  return addresses;
}

void PrivateFile::set_addresses(const Person& who, const std::vector<std::string>& addresses) {
  database_->execute("DELETE FROM addresses WHERE side = ? AND person = ?", {int{who.side}, who.name});
  for (const std::string& address : addresses)
    database_->execute("INSERT INTO addresses VALUES (NULL, ?, ?, ?)", {int{who.side}, who.name, address});
}

std::string PrivateFile::webhook_of(const Person& who) {
  return database_->text("SELECT url FROM webhooks WHERE side = ? AND person = ?", {int{who.side}, who.name});
}

void PrivateFile::set_webhook(const Person& who, const std::string& url) {
  database_->execute("INSERT OR REPLACE INTO webhooks VALUES (?, ?, ?)", {int{who.side}, who.name, url});
}

std::vector<PrivateLink> PrivateFile::links() {
  std::vector<PrivateLink> links;
  for (games::Statement query(*database_, "SELECT side, person, token FROM links"); query.next();)
    links.push_back({person_in(query, 0), query.text(2)});
  return links;
}

void PrivateFile::add_link(const PrivateLink& link) {
  database_->execute("INSERT OR IGNORE INTO links VALUES (?, ?, ?)",
                     {int{link.holder.side}, link.holder.name, link.token});
}

void PrivateFile::remove_link(const Person& holder) {
  database_->execute("DELETE FROM links WHERE side = ? AND person = ?", {int{holder.side}, holder.name});
}

bool PrivateFile::add(const OutboxMessage& message) {
  database_->execute(
      "INSERT OR IGNORE INTO outbox VALUES (NULL, ?, ?, ?, ?, ?, ?, 0, ?, '', ?, ?, ?, 0)",
      {message.key, message.kind, int{message.to.side}, message.to.name, message.subject, message.in_reply_to,
       message.time, message.body, message.attachment, message.is_for_webhook ? 1 : 0});
  return database_->number("SELECT changes()") > 0;
}

std::vector<OutboxMessage> PrivateFile::outbox() {
  games::Statement query(*database_,
                         "SELECT id, key, kind, side, person, subject, in_reply_to, state, time, failure, "
                         "'', '', is_for_webhook FROM outbox ORDER BY id");
  std::vector<OutboxMessage> messages;
  while (query.next()) messages.push_back(message_in(query));
  return messages;
}

std::optional<OutboxMessage> PrivateFile::waiting(std::int64_t id) {
  games::Statement query(*database_, "SELECT * FROM outbox WHERE id = ? AND state = 0");
  return query.with({id}).next() ? std::optional(message_in(query)) : std::nullopt;
}

bool PrivateFile::claim(std::int64_t id, std::int64_t now, std::int64_t until) {
  database_->execute("UPDATE outbox SET claimed_until = ? WHERE id = ? AND state = 0 AND claimed_until <= ?",
                     {until, id, now});
  return database_->number("SELECT changes()") > 0;
}

void PrivateFile::note_failure(std::int64_t id, const std::string& failure) {
  database_->execute("UPDATE outbox SET failure = ? WHERE id = ? AND state = 0", {failure, id});
}

void PrivateFile::finish(std::int64_t id, OutboxMessage::State state, std::int64_t time) {
  database_->execute(
      "UPDATE outbox SET state = ?, time = ?, failure = '', body = '', attachment = '' WHERE id = ?",
      {static_cast<std::int64_t>(state), time, id});
}

}  // namespace muster
