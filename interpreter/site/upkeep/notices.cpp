#include "site/upkeep/notices.hpp"
#include "publish/document/chat.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "publish/report/report.hpp"
#include "publish/view/moment.hpp"
#include "service/internal/link_holders.hpp"
#include "service/internal/post/deadlines.hpp"
#include "service/internal/views.hpp"
#include "site/play/battles.hpp"
#include "support/digest.hpp"
#include "support/platform/clock.hpp"
#include "support/text.hpp"

namespace muster::site {
namespace {

std::string chat_message(const std::string& words) {
  return compact({{"content", chat_escaped(words)}, {"allowed_mentions", {{"parse", Json::array()}}}});
}

class NoticeBoard {
 public:
  NoticeBoard(Served& served, const Schedule& schedule, Lateness lateness)
      : served_(served),
        game_(served.game()),
        session_(game_.session()),
        schedule_(schedule),
        lateness_(lateness),
        sheets_(game_),
        deadline_(service::deadline_text(game_)) {}

  std::vector<Notice> all() {
    for (const Person& who : service::all_people(session_)) add_for_player(who);
    add_for_umpire();
    add_for_public();
    return std::move(notices_);
  }

 private:
  void add(const Person& to, const std::string& occasion, std::string subject, std::string words) {
    notices_.push_back(
        {to, fmt::format("{}\n{}", session_.turn(), occasion), std::move(subject), std::move(words)});
  }

  [[nodiscard]] std::string by_when() const {
    return deadline_.empty() || lateness_ == Lateness::late ? "" : " by " + deadline_;
  }

  /// The same until the game has taken his orders, however often he changes them.
  std::string orders_occasion(const Person& who) {
    const auto sent = std::ranges::count_if(sheets_.steps_of_turn(), [&](const Step& step) {
      return step.input.from == who.side &&
             (step.input.is<input::Orders>() || step.input.is<input::Defaults>());
    });
    return fmt::format("orders {} {}", session_.state().phase_name(), sent);
  }

  void add_for_player(const Person& who) {
    if (session_.over()) return add(who, "over", "The game is over", "Your page has the final standings.");
    const Wanted wanted = wanted_from(game_, sheets_, who);
    if (wanted.orders)
      add(who, orders_occasion(who), "Your orders are wanted", "Please give your orders" + by_when() + ".");
    for (const OpenQuestion& question : wanted.answers)
      add(who, question.id, "A question for you", "Please answer it" + by_when() + ".");
    for (const Battle& battle : battles_of(game_, sheets_.steps_of_turn(), who.side)) {
      if (!battle.result) add(who, battle.id, "A battle to fight", "Your page has the briefing.");
      if (battle.result && battle.awaits(who.side))
        add(who, battle.id + battle.result->text, "A result to confirm",
            "Your page has the result that was filed.");
    }
    is_anyone_awaited_ = is_anyone_awaited_ || wanted.is_awaited();
    if (!wanted.is_awaited() || lateness_ == Lateness::in_time) return;
    if (lateness_ == Lateness::nearly_due)
      return add(who, "reminder " + deadline_, "A reminder",
                 "The game is waiting for you, and the deadline is " + deadline_ + ".");
    const bool has_grace = schedule_.runs == Schedule::Runs::at_deadline && !served_.has_missed_deadline;
    add(who, "late " + deadline_, "The deadline has passed",
        has_grace ? fmt::format("The game goes on {} minutes after it, with whatever you have saved.",
                                schedule_.grace_minutes)
                  : "The game is still waiting for you.");
  }

  void add_for_umpire() {
    if (session_.over()) return;
    const Steps& steps = sheets_.steps_of_turn();
    const std::vector<Battle> battles = battles_of(game_, steps, the_umpire);
    bool is_asked = false;
    for (const auto& [request, id] : questions_of(session_, steps, the_umpire)) {
      is_asked = is_asked || !request->replied;
      const auto battle = std::ranges::find(battles, id, &Battle::key);
      if (request->replied || request->is_chance()) continue;
      if (battle == battles.end()) add({}, id, "A question for you", "The game is waiting for your answer.");
      if (battle != battles.end() && battle->is_agreed())
        add({}, id, "A result to accept", "A battle's result is waiting for you.");
    }
    const auto runs =
        std::ranges::count_if(steps, [](const Step& step) { return step.input.is<input::Advance>(); });
    if (!is_anyone_awaited_ && !is_asked)
      add({}, fmt::format("ready {}", runs), "Everyone is ready", "The game is waiting for you to run it.");
    const bool is_left_to_him = schedule_.runs != Schedule::Runs::at_deadline || served_.has_missed_deadline;
    if (is_anyone_awaited_ && lateness_ == Lateness::late && is_left_to_him)
      add({}, "late " + deadline_, "The deadline has passed",
          "Someone is still awaited. Nothing runs until you say so.");
  }

  /// It never says who is awaited.
  void add_for_public() {
    std::string words = session_.over()     ? ""
                        : deadline_.empty() ? "A new turn has begun."
                                            : "The deadline is " + deadline_ + ".";
    for (const service::NewsItem& item :
         service::news_of(session_, recent_steps(game_), the_public, service::Detail::story)) {
      if (item.type == "message" || item.type == "ending") words += "\n• " + item.text;
    }
    add(public_person(), session_.over() ? "over" : "begun", moment_of(session_).subtitle(), words);
    if (lateness_ == Lateness::nearly_due)
      add(public_person(), "reminder " + deadline_, "A reminder", "The deadline is " + deadline_ + ".");
  }

  Served& served_;
  Game& game_;
  Session& session_;
  const Schedule& schedule_;
  Lateness lateness_;
  service::SavedSheets sheets_;
  std::string deadline_;
  bool is_anyone_awaited_ = false;
  std::vector<Notice> notices_;
};

}  // namespace

std::vector<Notice> notices_due(Served& served, const Schedule& schedule, Lateness lateness) {
  return NoticeBoard(served, schedule, lateness).all();
}

std::optional<OutboxMessage> message_for(Session& session, PrivateFile& file, const Notice& notice) {
  const GameConfig& game = session.config();
  OutboxMessage message{.key = sha256(fmt::format("{}\n{}\n{}\n{}", game.salt, int{notice.to.side},
                                                  notice.to.name, notice.key)),
                        .kind = "notice",
                        .to = notice.to,
                        .subject = fmt::format("{}: {}", game.name, notice.subject),
                        .time = platform::time_now(),
                        .is_for_webhook = !file.webhook_of(notice.to).empty()};
  if (message.is_for_webhook) {
    message.body = chat_message(message.subject + "\n" + notice.words);
    return message;
  }
  if (file.addresses_of(notice.to).empty() || file.addresses_of({}).empty() || file.setting("server").empty())
    return std::nullopt;
  message.body = terminal_safe(notice.words) + "\n";
  // Mail goes to one person, so it may carry his link. The umpire's is worth too much for that.
  for (const PrivateLink& link : file.links()) {
    if (link.holder == notice.to && notice.to != Person())
      message.body += fmt::format("\nYour page is {}/#{}\nKeep that link to yourself.\n",
                                  service::base_of(file), link.token);
  }
  return message;
}

}  // namespace muster::site
