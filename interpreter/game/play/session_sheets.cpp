// Taking order sheets, and posting the letters in them.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/letters.hpp"
#include "game/play/failures.hpp"
#include "game/play/lines.hpp"
#include "game/play/session.hpp"
#include "game/sheets/letters.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

template <class Test>
void refuse_lines(const Sheet& sheet, SideId side, const Test& is_faulty) {
  std::vector<std::string> errors;
  for (const SheetLine& line : sheet.lines) {
    if (!is_faulty(line)) continue;
    const std::string why = line.kind == SheetLine::Kind::error ? line.remark : line.warning();
    errors.push_back(line.written.empty() ? why : fmt::format("\"{}\": {}", line.written, why));
  }
  if (!errors.empty()) throw GameError(GameError::Kind::refused, join(errors, "\n"), only(side));
}

/// The held orders that will run beside a new sheet's.
std::vector<SheetLine> orders_kept(const Program& program, const HeldSheet& held, const Filing& filing) {
  std::vector<SheetLine> kept;
  for (const HeldLine& line : held.orders) {
    const OrderId order = find_named(program.orders, line.form);
    if (order != absent && !filing.replaces(line.author))
      kept.push_back(
          {.kind = SheetLine::Kind::order, .form = order, .text = line.text, .condition = line.condition});
  }
  return kept;
}

/// An order may use a name from a line that is not obeyed, or not as the order that it resembles. Gives
/// whether it found any such.
bool refuse_orphans(State& state, SheetContext context, Sheet& sheet) {
  const auto is_plain_order = [](const SheetLine& line) {
    return line.kind == SheetLine::Kind::order && line.notes.empty();
  };
  if (context.is_stored || sheet.has_errors() || std::ranges::all_of(sheet.lines, is_plain_order))
    return false;
  context.is_stored = true;
  bool has_found = false;
  for (const SheetLine& again : read_sheet(state, context, sheet.clean_text(*state.program)).lines) {
    for (SheetLine& line : sheet.lines) {
      if (again.is_obeyed() || line.kind != SheetLine::Kind::order || !again.written.ends_with(line.text))
        continue;
      line.kind = SheetLine::Kind::error;
      line.remark = "this needs an earlier line, which is not obeyed";
      has_found = true;
    }
  }
  return has_found;
}

}  // namespace

Receipt Session::read_receipt(SideId side, std::string_view bytes, const SheetTerms& terms, bool is_stored) {
  if (over()) throw GameError("the game is over");
  if (state().seats[side].holder != person) {
    throw GameError(
        fmt::format("{} is played by a bot; give it to a player with `seat` first", side_name(side)));
  }
  if (!state().is_in_play(side))
    throw GameError(GameError::Kind::refused, side_name(side) + " is out of the game", only(side));
  SheetContext context{.side = side, .game = config_.name, .is_stored = is_stored};
  for (const Request* request : engine_.requests()) {
    if (request->side == side) context.open.push_back(request);
  }
  std::optional<Stamp> stamp = is_stored ? std::nullopt : find_stamp(bytes);
  if (!stamp) {
    stamp = find_stamp(terms.subject);
    if (stamp) context.outer_stamp = stamp_line(*stamp);
  }
  // While this turn's orders are being collected, a stamp for the next is more likely a slip.
  const bool is_collected = std::ranges::count(context.open, RequestType::orders, &Request::type) > 0;
  Receipt receipt{.filing = terms.filing};
  if (stamp && stamp->turn == turn() + 1 && !is_collected) receipt.filing.is_for_next_turn = true;
  context.is_for_next_turn = receipt.filing.is_for_next_turn;
  if (context.is_for_next_turn) context.open.clear();

  HeldOrders held = held_[side];
  context.earlier = orders_kept(program(), context.is_for_next_turn ? held.next : held, terms.filing);
  receipt.sheet = games::under_rules(program(), [&] { return read_sheet(state(), context, bytes); });
  constexpr int longest_chain = 10;
  const auto find_orphans = [&] { return refuse_orphans(state(), context, receipt.sheet); };
  for (int round = 0; round < longest_chain; ++round) {
    if (terms.is_partial) receipt.sheet.keep_good_lines();
    if (!games::under_rules(program(), find_orphans)) break;
  }
  if (!receipt.sheet.has_errors()) receipt.replaced = held.take(state(), side, receipt.sheet, receipt.filing);
  return receipt;
}

Receipt Session::check_sheet(SideId side, std::string_view bytes, const SheetTerms& terms) {
  return read_receipt(side, bytes, terms, false);
}

Input Session::orders_input(SideId side, const Receipt& receipt) {
  refuse_lines(receipt.sheet, side,
               [](const SheetLine& line) { return line.kind == SheetLine::Kind::error; });
  return {input::Orders{receipt.sheet.clean_text(program()), receipt.filing}, side};
}

/// Nobody will see a receipt for this text, so a line that might be an order is refused and not just warned
/// of.
Receipt Session::read_without_receipt(SideId side, std::string_view text, const Filing& filing) {
  Receipt receipt = read_receipt(side, games::storable(text), {filing}, true);
  refuse_lines(receipt.sheet, side, [](const SheetLine& line) {
    return line.kind == SheetLine::Kind::error ||
           (line.kind == SheetLine::Kind::ignored && !line.notes.empty());
  });
  return receipt;
}

void Session::perform(Viewer from, input::Orders& orders) {
  const SideId side = from.side();
  const Receipt receipt = read_without_receipt(side, orders.sheet, orders.filing);
  orders = std::get<input::Orders>(orders_input(side, receipt).action);
  held_[side].take(state(), side, receipt.sheet, orders.filing);
  for (const SheetLine& line : receipt.sheet.lines) {
    if (line.request != absent) reply(*engine_.request(line.request), line.text);
  }
  // A side that was given up as late is in time until the orders run.
  for (Request* request : engine_.requests()) {
    if (request->side == side && request->type == RequestType::orders && held_[side].has_sheet) {
      request->replied = request->defaulted = false;
    }
  }
}

void Session::perform(Viewer from, input::Post& post) {
  const Viewer receiver = resolved({post.receiver, {}}).from;
  if (!receiver.is_side() || receiver == from) throw GameError("a letter must be to another side");
  const SheetLine letter = sheets::letter_to(state(), receiver.side(), games::storable(post.words));
  if (!letter.is_obeyed()) throw GameError(GameError::Kind::refused, letter.remark, only(from));
  post = {speaker_name(receiver), letter.text};
  send_letter(from.side(), receiver.side(), post.words);
}

void Session::post_letters() {
  deliver_letters(state());
  for (SideId side{0}; side < std::ssize(held_); ++side) {
    for (const HeldLetter& letter : std::exchange(held_[side].letters, {}))
      send_letter(side, letter.receiver, letter.words);
  }
  moved_ = moved_ || !state().events.empty();
}

void Session::send_letter(SideId sender, SideId receiver, const std::string& words) {
  const auto exists = [&](SideId side) { return state().world.exists(state().side_thing(side)); };
  if (over() || !exists(sender) || !exists(receiver)) return;
  moved_ = true;
  if (!engine_.send_letter(sender, receiver, words)) return;
  at_turn_start_ = false;
  engine_.run();
}

}  // namespace muster
