#include "service/internal/post/messages.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "publish/report/order_forms.hpp"
#include "publish/report/report.hpp"
#include "service/internal/post/deadlines.hpp"
#include "service/internal/post/people.hpp"
#include "service/internal/saved_sheets.hpp"
#include "support/digest.hpp"
#include "support/platform/clock.hpp"
#include "support/text.hpp"

namespace muster::service {
namespace {

constexpr std::string_view id_ending = "@muster.invalid";

/// The subject has the stamp, so that a reply needs none.
OutboxMessage message_to(Session& session, const Person& to, std::string kind, std::string_view title,
                         std::string body) {
  const std::string subject = fmt::format("{}. {}", title, stamp_line(stamp_for_reply(session, to.side)));
  const std::string key =
      sha256(fmt::format("{}\n{}\n{}\n{}", session.config().salt, to.name, subject, body));
  return {.key = key,
          .kind = std::move(kind),
          .to = to,
          .subject = subject,
          .body = std::move(body),
          .time = platform::time_now()};
}

bool has_question(const std::vector<const Request*>& requests) {
  return std::ranges::count(requests, RequestType::answer, &Request::type) > 0;
}

/// What he must do, and by when.
std::string call_to_reply(Game& game, const std::vector<const Request*>& requests) {
  if (requests.empty())
    return game.session().over() ? "The game is over.\n" : "Nothing is wanted from you just now.\n";
  const std::string deadline = deadline_text(game);
  std::string text = fmt::format(
      "Please reply with your {}{}. Write above the quoted text, and leave the subject as it is.\n",
      has_question(requests) ? "answer" : "orders", deadline.empty() ? "" : " by " + deadline);
  for (const Request* request : requests) {
    if (request->type == RequestType::answer) text += '\n' + terminal_safe(request->prompt) + '\n';
  }
  return text;
}

/// The start of a phase is news only to a side that it calls on, as is a second call within one.
bool has_news(const Steps& steps, SideId side, bool is_awaited) {
  bool has_spoken = false;
  for (const Step& step : steps) {
    const auto is_news = [&](const Event& event) {
      return includes(event.audience, side) && (is_awaited || event.type != EventType::phase);
    };
    if (std::ranges::any_of(step.events, is_news) || !step.announcements().empty()) return true;
    if (is_awaited && has_spoken && step.input.is<input::Advance>()) return true;
    has_spoken = has_spoken || step.input.from == side;
  }
  return false;
}

}  // namespace

OutboxMessage receipt_message(Session& session, const Person& to, const Delivery& delivery) {
  std::string body =
      delivery.is_refused
          ? "Nothing was taken from your message. Please mend these lines, and send all of it again.\n"
      : delivery.is_for_next_turn ? "Your sheet is held for the next turn. It is read like this:\n"
                                  : "Your sheet is taken. It is read like this:\n";
  body += '\n';
  for (const ReceiptRow& row : receipt_rows(delivery)) body += terminal_safe(row.text) + '\n';
  const std::vector<const Request*> awaited = awaited_from(session, to);
  if (!delivery.is_refused) {
    if (!awaited.empty())
      body += has_question(awaited) ? "\nA question is still open.\n"
                                    : "\nYour orders are still awaited. To give none, write \"pass\".\n";
    body += "\nA new sheet replaces this one, so to change anything, send all of it again.\n";
  }
  return message_to(session, to, "receipt",
                    delivery.is_refused ? "Your sheet was not taken" : "Your sheet is taken", body);
}

std::optional<OutboxMessage> report_message(Game& game, const Person& to) {
  Session& session = game.session();
  const std::string reader = fmt::format("mail to side {} {}", int{to.side}, to.name);
  const std::optional<Steps> unreported = game.unreported_to(reader);
  const std::vector<const Request*> awaited = awaited_from(session, to);
  if (unreported && !has_news(*unreported, to.side, !awaited.empty())) return std::nullopt;
  game.mark_reported_to(reader);

  const Steps steps = unreported ? *unreported : recent_steps(game);
  ReportOptions options{.viewer = to.side, .deadline = deadline_text(game)};
  const std::string body = call_to_reply(game, awaited) + '\n' +
                           write_document(game_report(session, steps, options), Format::text);
  OutboxMessage message = has_question(awaited)
                              ? message_to(session, to, "question", "A question for you", body)
                              : message_to(session, to, "report", "Your report", body);
  // After an undo, he may be told again just what he was told before.
  message.key = sha256(message.key + std::to_string(game.head()));
  options.with_map = true;
  message.attachment = write_document(game_report(session, steps, options), Format::html);
  return message;
}

std::optional<OutboxMessage> reminder_message(Game& game, const Person& to) {
  Session finished = SavedSheets(game).with_finished(to.side);
  const std::vector<const Request*> awaited = awaited_from(finished, to);
  if (awaited.empty()) return std::nullopt;
  OutboxMessage message = message_to(game.session(), to, "reminder", "A reminder",
                                     "The game is waiting for you. " + call_to_reply(game, awaited));
  const ReportOptions options{.viewer = to.side, .with_map = true, .deadline = deadline_text(game)};
  message.attachment = write_document(game_report(game.session(), recent_steps(game), options), Format::html);
  return message;
}

std::string message_id_of(const OutboxMessage& message) {
  return message.key.substr(0, 32).append(id_ending);
}

bool is_own_message(std::string_view message_id) { return message_id.ends_with(id_ending); }

}  // namespace muster::service
