#include "service/umpire/mailing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

#include "mail/outgoing.hpp"
#include "mail/smtp.hpp"
#include "service/internal/post/deadlines.hpp"
#include "service/internal/post/messages.hpp"
#include "service/internal/post/people.hpp"
#include "service/internal/transaction.hpp"
#include "service/internal/wording.hpp"
#include "support/digest.hpp"
#include "support/platform/clock.hpp"
#include "support/text.hpp"
#include "support/user_files.hpp"

namespace muster::service {
namespace {

using MessageState = OutboxMessage::State;

/// What sending needs to know of the game, which it has let go of by then.
struct Round {
  GameConfig config;
  std::string from;
  mail::Server server;
  std::map<Person, std::string> names;      ///< of all who have a seat
  std::map<Person, std::string> addresses;  ///< of those who have one
  std::vector<OutboxMessage> unsaved;       ///< in a dry run
  bool hides_others = false;                ///< the reader may not know who is asked a question
  Viewer reader = the_public;

  [[nodiscard]] MailItem item_of(const OutboxMessage& message) const {
    constexpr std::array states = {"waiting", "sent", "written", "dropped"};
    const auto found = [&](const auto& by_person, const std::string& otherwise) {
      return by_person.contains(message.to) ? by_person.at(message.to) : otherwise;
    };
    return {.id = message.id,
            .kind = message.kind == "question" && hides_others && reader != message.to.side ? "report"
                                                                                            : message.kind,
            .to = found(names, message.to.name),
            .address = found(addresses, ""),
            .state = states.at(static_cast<std::size_t>(message.state)),
            .time = message.time,
            .failure = message.failure};
  }
};

Round round_of(Transaction& transaction, AddressBook& book) {
  Session& session = transaction.session();
  Round round{.config = session.config(),
              .hides_others = transaction.viewer() != the_umpire,
              .reader = transaction.viewer()};
  if (const auto own = book.addresses_of({}); !own.empty()) round.from = own.front();
  for (const Person& who : all_people(session)) {
    round.names[who] = name_with_side(session, who);
    if (const auto addresses = book.addresses_of(who); !addresses.empty())
      round.addresses[who] = addresses.front();
  }
  return round;
}

mail::Server server_for(PrivateFile& file, const SendRequest& request) {
  mail::Server server{request.server.value_or(file.setting("server")),
                      request.user.value_or(file.setting("user")), request.password};
  if (request.folder || request.dry_run) return server;
  if (server.url.empty())
    throw Error("no mail server has been named",
                "Name one with --server smtp://HOST:587, or write the messages to a folder with --out.");
  if (const std::string fault = mail::server_fault(server.url); !fault.empty()) throw Error(fault);
  if (!server.user.empty() && server.password.empty())
    throw Error("the mail server needs a password",
                "Put it in the environment variable MUSTER_SMTP_PASSWORD. It is never stored.");
  return server;
}

/// A player who is sent his report needs no reminder with it.
std::optional<OutboxMessage> message_due(Game& game, const Person& who, bool reminds) {
  if (std::optional<OutboxMessage> report = report_message(game, who)) return report;
  const std::optional<std::int64_t> deadline = game.logbook().deadline(game.session().turn());
  const bool is_late = deadline && *deadline < platform::time_now();
  std::optional<OutboxMessage> reminder = reminds || is_late ? reminder_message(game, who) : std::nullopt;
  if (reminder && reminds) reminder->key = sha256(reminder->key + random_token());
  return reminder;
}

/// The outbox is saved before the game's marks. If the command dies between the two, the same messages are
/// made again and are known by their keys.
Round fill_outbox(Transaction& transaction, const SendRequest& request) {
  AddressBook book(transaction.session());
  Round round = round_of(transaction, book);
  if (round.from.empty())
    throw Error(
        "the umpire has no address to send from",
        fmt::format("Enter it with `muster address {} umpire ADDRESS`.", shell_word(round.config.kept_in)));
  PrivateFile& file = *book.file();
  round.server = server_for(file, request);
  if (request.deadline) note_deadline(transaction, *request.deadline);

  file.begin();
  for (const OutboxMessage& message : file.outbox()) {
    const bool is_stale = message.kind == "reminder" && message.state == MessageState::waiting &&
                          (request.reminds || !round.names.contains(message.to) ||
                           !reminder_message(transaction.game(), message.to));
    if (is_stale) file.finish(message.id, MessageState::dropped, platform::time_now());
  }
  for (const auto& [who, address] : round.addresses) {
    if (const std::optional<OutboxMessage> message = message_due(transaction.game(), who, request.reminds))
      file.add(*message);
  }
  if (request.dry_run) {
    round.unsaved = file.outbox();
    return round;
  }
  if (!request.folder) file.set("server", round.server.url);
  if (!request.folder) file.set("user", round.server.user);
  file.commit();
  transaction.commit();
  return round;
}

std::string bytes_of(const Round& round, const OutboxMessage& message, bool is_draft) {
  mail::Outgoing letter{.from = {"The umpire of " + round.config.name, round.from},
                        .to = {message.to.name, round.addresses.at(message.to)},
                        .subject = message.subject,
                        .message_id = message_id_of(message),
                        .in_reply_to = message.in_reply_to,
                        .date = message.time,
                        .body = message.body,
                        .is_draft = is_draft};
  if (!message.attachment.empty())
    letter.attachments.push_back({"report.html", "text/html", message.attachment});
  return mail::compose(letter);
}

/// Sends the waiting messages one at a time, and saves the fate of each before the next.
class Postman {
 public:
  Postman(const Round& round, const SendRequest& request)
      : round_(round), request_(request), file_(PrivateFile::open_or_create(round.config)) {}

  std::vector<MailItem> deliver_all() {
    std::vector<MailItem> items;
    for (const OutboxMessage& listed : file_.outbox()) {
      if (listed.state != MessageState::waiting) continue;
      // This stays if the command is killed, since the server may have taken the message by then.
      if (failure_.empty()) file_.note_failure(listed.id, "sending was cut short, so it may arrive twice");
      // Another `send` waits here, and then finds the message gone.
      file_.begin();
      if (std::optional<OutboxMessage> message = file_.waiting(listed.id)) items.push_back(deliver(*message));
      file_.commit();
    }
    return items;
  }

 private:
  MailItem deliver(OutboxMessage& message) {
    std::string path;
    message.failure = failure_;
    if (!round_.addresses.contains(message.to)) {
      message.failure = "he has no address, or has left the side; `send --drop` removes the message";
    } else if (request_.folder) {
      path = (platform::Path(*request_.folder) /
              fmt::format("{:04}-{}.eml", message.id, round_.item_of(message).kind))
                 .string();
      write_user_file(path, bytes_of(round_, message, true));
    } else if (failure_.empty()) {
      if (!smtp_) smtp_.emplace(round_.server);
      const auto failure =
          smtp_->send(round_.from, round_.addresses.at(message.to), bytes_of(round_, message, false));
      if (failure) message.failure = failure->reason;
      if (failure && failure->is_servers) failure_ = failure->reason;
    }
    if (message.failure.empty()) {
      message.state = request_.folder ? MessageState::written : MessageState::sent;
      file_.finish(message.id, message.state, message.time = platform::time_now());
    } else {
      file_.note_failure(message.id, message.failure);
    }
    MailItem item = round_.item_of(message);
    item.file = path;
    return item;
  }

  const Round& round_;
  const SendRequest& request_;
  PrivateFile file_;
  std::optional<mail::Smtp> smtp_;
  std::string failure_;  ///< one that no later message would get past
};

}  // namespace

Response<Mailing> send(Context& context, const Visit& visit, const SendRequest& request) {
  Response<Round> filled =
      transact(context, visit, access_to_change(request.dry_run),
               [&](Transaction& transaction) { return fill_outbox(transaction, request); });
  const Round& round = filled.value;
  Mailing mailing;
  for (const auto& [who, name] : round.names) {
    if (!round.addresses.contains(who)) mailing.unaddressed.push_back(name);
  }
  for (const OutboxMessage& message : round.unsaved) {
    if (message.state == MessageState::waiting) mailing.items.push_back(round.item_of(message));
  }
  if (!request.dry_run)
    mailing.items = answering(round.reader, [&] { return Postman(round, request).deliver_all(); });
  return {std::move(mailing), std::move(filled.warnings)};
}

Response<Mailing> outbox(Context& context, const Visit& visit, const std::vector<std::int64_t>& dropped) {
  return transact(context, visit, Access::read, [&](Transaction& transaction) {
    AddressBook book(transaction.session());
    const Round round = round_of(transaction, book);
    for (const std::int64_t id : dropped) {
      if (book.file() == nullptr || !book.file()->waiting(id))
        throw Error(fmt::format("no message with the number {} is waiting", id),
                    "`send --list` shows the outbox.");
      book.file()->finish(id, MessageState::dropped, platform::time_now());
    }
    Mailing mailing;
    for (const OutboxMessage& message :
         book.file() != nullptr ? book.file()->outbox() : std::vector<OutboxMessage>())
      mailing.items.push_back(round.item_of(message));
    return mailing;
  });
}

}  // namespace muster::service
