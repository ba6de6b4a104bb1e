// GAME.private: what must not travel with a game file. It has the players' addresses and links, the
// servers' settings and the outbox, and only its owner can read it. No password is ever in it. See
// docs/mail.md.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/play/config.hpp"
#include "game/store/database.hpp"

namespace muster {

/// One player in one seat, so that mail for a side never reaches someone who has left it.
struct Person {
  SideId side;  ///< absent for the umpire and the public
  std::string name;

  auto operator<=>(const Person&) const = default;
};

inline Person public_person() { return {absent, "public"}; }

struct PrivateLink {
  Person holder;
  std::string token;
};

struct OutboxMessage {
  enum class State : std::uint8_t { waiting, sent, written, dropped };
  std::int64_t id = 0;
  std::string key;   ///< a message with the key of an earlier one is not added
  std::string kind;  ///< "report", "question", "receipt", "reminder", "notice" or "test"
  Person to;
  std::string subject;
  std::string in_reply_to;
  std::string body;  ///< it and the attachment are kept only while the message waits
  std::string attachment;
  State state = State::waiting;
  std::int64_t time = 0;  ///< at which it came to that state
  std::string failure;    ///< of the last attempt
  bool is_for_webhook = false;

  /// One that a server sends by itself.
  [[nodiscard]] bool is_notice() const { return kind == "notice" || kind == "test"; }
};

/// Each change is saved at once, unless it lies between `begin` and `commit`.
class PrivateFile {
 public:
  /// Nothing if there is none. Both throw GameError if it is another game's.
  static std::optional<PrivateFile> open(const GameConfig& game);
  static PrivateFile open_or_create(const GameConfig& game);

  /// Waits for any other command that has begun. Closing the file undoes what is not committed.
  void begin();
  void commit();

  /// Empty if it is not set.
  std::string setting(const std::string& name);
  void set(const std::string& name, const std::string& value);

  /// Mail goes to the first, and may come from any.
  std::vector<std::string> addresses_of(const Person& who);
  void set_addresses(const Person& who, const std::vector<std::string>& addresses);

  /// Empty if he has none, and to remove it.
  std::string webhook_of(const Person& who);
  void set_webhook(const Person& who, const std::string& url);

  std::vector<PrivateLink> links();
  /// Does nothing if he has one.
  void add_link(const PrivateLink& link);
  void remove_link(const Person& holder);

  /// False if it was there already.
  bool add(const OutboxMessage& message);
  /// Oldest first, and without their bodies.
  std::vector<OutboxMessage> outbox();
  /// The whole of it, if it is still waiting.
  std::optional<OutboxMessage> waiting(std::int64_t id);
  /// Keeps other senders off a waiting message until then. False if it is kept already, or has gone.
  bool claim(std::int64_t id, std::int64_t now, std::int64_t until);
  void note_failure(std::int64_t id, const std::string& failure);
  void finish(std::int64_t id, OutboxMessage::State state, std::int64_t time);

 private:
  explicit PrivateFile(const platform::Path& path);

  std::unique_ptr<games::Database> database_;
};

}  // namespace muster
