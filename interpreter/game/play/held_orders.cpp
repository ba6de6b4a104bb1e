#include "game/play/held_orders.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace muster {
namespace {

std::string answer_line(std::string_view keyword, const HeldLine& line) {
  return fmt::format("{} {}: {}", keyword, spaced(line.form), line.text);
}

/// Drops the answers to one question, or to all if none is named, and notes them as replaced.
void withdraw_answers(std::vector<HeldLine>& held, const std::string& question, std::string_view keyword,
                      std::vector<std::string>& replaced) {
  const auto is_meant = [&](const HeldLine& line) { return question.empty() || line.form == question; };
  for (const HeldLine& line : held) {
    if (is_meant(line)) replaced.push_back(answer_line(keyword, line));
  }
  std::erase_if(held, is_meant);
}

/// The order that a held line gives to this collection, or absent.
OrderId order_taken(const Program& program, const Request& request, const HeldLine& line) {
  const OrderId order = find_named(program.orders, line.form);
  const auto takes = [&](const Offer& offer) {
    return offer.order == order || program.orders[offer.order].counterpart == order;
  };
  return order != absent && std::any_of(request.offers.begin(), request.offers.end(), takes) ? order : absent;
}

bool is_pass(const HeldLine& line) { return line.form.empty(); }

}  // namespace

std::vector<std::string> HeldOrders::take(const Program& program, const Sheet& sheet, bool add) {
  using LineKind = SheetLine::Kind;
  std::vector<std::string> replaced;
  const bool gives_orders =
      sheet.has(LineKind::order) || sheet.has(LineKind::pass) || sheet.has(LineKind::wait);
  if (gives_orders && !add) {
    for (const HeldLine& line : std::exchange(orders, {})) replaced.push_back(line.text);
    if (std::exchange(waits, false)) replaced.emplace_back("wait");
    withdraw_answers(answers, {}, "answer", replaced);
  }
  has_sheet = has_sheet || gives_orders;

  const auto question = [&](const SheetLine& line) {
    return line.form == absent ? "" : program.questions[line.question()].name;
  };
  for (const SheetLine& line : sheet.lines) {
    if (line.kind == LineKind::answer && !add) withdraw_answers(answers, question(line), "answer", replaced);
    if (line.kind == LineKind::cancel || (line.kind == LineKind::standing && !add)) {
      withdraw_answers(standing, question(line), "always", replaced);
    }
  }
  for (const SheetLine& line : sheet.lines) {
    if (line.kind == LineKind::order) orders.push_back({program.orders[line.order()].name, line.text});
    if (line.kind == LineKind::pass) orders.push_back({{}, "pass"});
    if (line.kind == LineKind::wait) waits = true;
    if (line.kind == LineKind::answer && line.request == absent)
      answers.push_back({question(line), line.text});
    if (line.kind == LineKind::standing) standing.push_back({question(line), line.text});
  }
  return replaced;
}

std::optional<std::vector<WrittenOrder>> HeldOrders::hand_over(const Program& program,
                                                               const Request& request) {
  if (!has_sheet) return std::nullopt;
  std::vector<WrittenOrder> given;
  const auto is_taken = [&](const HeldLine& line) {
    return is_pass(line) || order_taken(program, request, line) != absent;
  };
  if (request.single) {
    // Such a choice cannot be foreseen, so silence about it is not a pass.
    const auto next = std::find_if(orders.begin(), orders.end(), is_taken);
    if (next == orders.end()) return std::nullopt;
    if (!is_pass(*next)) given.push_back({order_taken(program, request, *next), next->text});
    orders.erase(next);
  } else {
    for (const HeldLine& line : orders) {
      if (is_taken(line) && !is_pass(line)) given.push_back({order_taken(program, request, line), line.text});
    }
    std::erase_if(orders, is_taken);
    served = true;
  }
  if (orders.empty() && (waits || !served)) has_sheet = waits = served = false;
  return given;
}

std::optional<Reply> HeldOrders::answer(State& state, const Request& request) {
  std::vector<Word> asked = request.context;
  asked.push_back(request.question);
  for (std::vector<HeldLine>* held : {&answers, &standing}) {
    if (held == &standing && refused_since && asked == last_standing) break;
    for (auto line = held->begin(); line != held->end(); ++line) {
      if (line->form != state.program->questions[request.question].name) continue;
      Reply reply = read_reply(state, request, line->text);
      if (reply.kind != Reply::Kind::answer && reply.kind != Reply::Kind::defaulted) continue;
      if (held == &answers) {
        answers.erase(line);
      } else {
        last_standing = asked;
        refused_since = false;
      }
      return reply;
    }
  }
  return std::nullopt;
}

std::vector<std::string> HeldOrders::end_turn() {
  std::vector<std::string> unrun;
  for (const HeldLine& line : orders) {
    if (!is_pass(line)) unrun.push_back(line.text);
  }
  *this = {.standing = std::move(standing)};
  return unrun;
}

std::vector<std::string> HeldOrders::lines() const {
  std::vector<std::string> all;
  for (const HeldLine& line : orders) all.push_back(line.text);
  for (const HeldLine& line : answers) all.push_back(answer_line("answer", line));
  for (const HeldLine& line : standing) all.push_back(answer_line("always", line));
  if (waits) all.emplace_back("wait");
  return all;
}

}  // namespace muster
