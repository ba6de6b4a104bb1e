#include "service/internal/saved_sheets.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "publish/report/order_forms.hpp"
#include "service/internal/post/people.hpp"
#include "support/platform/clock.hpp"
#include "support/text.hpp"

namespace muster::service {
namespace {

using SheetState = SavedSheet::State;

/// A sheet that was sent for the side as a whole is everyone's.
bool is_by(const std::string& author, const std::string& person) {
  return author.empty() || person.empty() || author == person;
}

std::string author_name(Session& session, const Person& who) {
  return session.state().seats[who.side].team().empty() ? "" : who.name;
}

}  // namespace

const Steps& SavedSheets::steps_of_turn() {
  if (!steps_) steps_ = game_.history(session_.turn());
  return *steps_;
}

SavedSheet::Place SavedSheets::place_of(const Person& who) {
  const std::string author = author_name(session_, who);
  const auto is_his_sheet = [&](const Step& step) {
    const auto* orders = std::get_if<input::Orders>(&step.input.action);
    return orders != nullptr && step.input.from == who.side && !orders->filing.adds &&
           is_by(orders->filing.author, author);
  };
  return {session_.turn(), static_cast<int>(std::ranges::count_if(steps_of_turn(), is_his_sheet))};
}

std::optional<SavedSheet> SavedSheets::of(const Person& who) {
  std::vector<SavedSheet> sheets = tray_.sheets_of(who.side);
  const std::vector<Person> people = people_of(session_, who.side);
  if (sheets.empty() || people.empty()) return std::nullopt;
  // Whoever takes over a side finds the sheet of the player who left it.
  std::erase_if(sheets, [&](const SavedSheet& sheet) {
    const bool has_left = std::ranges::count(people, sheet.author, &Person::name) == 0;
    return sheet.author != who.name && !(has_left && who == people.front());
  });
  std::ranges::stable_sort(sheets, std::greater(), [&](const SavedSheet& sheet) {
    return std::tuple(sheet.place, sheet.state != SheetState::closed, sheet.author == who.name);
  });
  const SavedSheet::Place place = place_of(who);
  for (SavedSheet& sheet : sheets) {
    if (sheet.place > place || (sheet.place < place && sheet.state == SheetState::closed)) continue;
    if (sheet.state == SheetState::closed) sheet.state = SheetState::unfinished;
    return std::move(sheet);
  }
  return std::nullopt;
}

std::int64_t SavedSheets::saves_by(const Person& who) {
  std::int64_t saves = 0;
  for (const SavedSheet& sheet : tray_.sheets_of(who.side)) {
    if (sheet.author == who.name) saves = std::max(saves, sheet.saves);
  }
  return saves;
}

std::int64_t SavedSheets::revision_of(const Person& who) {
  constexpr std::int64_t saves_apart = 1'000'000;
  constexpr std::int64_t rounds_apart = 1000;
  const std::string author = author_name(session_, who);
  const auto is_his = [&](const Step& step) {
    const auto* orders = std::get_if<input::Orders>(&step.input.action);
    return step.input.from == who.side &&
           (orders != nullptr ? is_by(orders->filing.author, author) : step.input.is<input::Defaults>());
  };
  return (session_.turn() * rounds_apart + std::ranges::count_if(steps_of_turn(), is_his)) * saves_apart +
         saves_by(who);
}

void SavedSheets::save(const Person& who, std::string text, SheetState state) {
  const SavedSheet::Place place = place_of(who);
  if (std::optional<SavedSheet> earlier = of(who);
      earlier && (earlier->place != place || earlier->author != who.name)) {
    earlier->state = SheetState::closed;
    tray_.put(*earlier);
  }
  tray_.put({who.side, who.name, place, state, saves_by(who) + 1, platform::time_now(), std::move(text)});
}

void SavedSheets::close(const Person& who) {
  if (const std::optional<SavedSheet> saved = of(who)) save(who, saved->text, SheetState::closed);
}

void SavedSheets::reopen_later_ones() {
  if (!tray_.has_sheets()) return;
  for (const SideId side : session_.state().sides()) {
    for (SavedSheet& sheet : tray_.sheets_of(side)) {
      if (sheet.state == SheetState::closed || sheet.place <= place_of({side, sheet.author})) continue;
      sheet.state = SheetState::unfinished;
      tray_.put(sheet);
    }
  }
}

Filing SavedSheets::filing_of(const Person& who) {
  return {.is_for_next_turn = stamp_for_reply(session_, who.side).turn != session_.turn(),
          .author = author_name(session_, who)};
}

Receipt SavedSheets::read(const Person& who, const std::string& text, bool is_partial) {
  if (trimmed(text).empty()) return {.filing = filing_of(who)};
  return session_.check_sheet(who.side, text, {filing_of(who), is_partial});
}

/// A pass withdraws the orders that are held, and keeps a ready side from being awaited.
bool SavedSheets::needs_a_pass(const Person& who, const Receipt& receipt, bool is_ready) {
  using Kind = SheetLine::Kind;
  const Sheet& sheet = receipt.sheet;
  if (sheet.has(Kind::pass) || sheet.has(Kind::wait)) return false;
  if (!sheet.has(Kind::order) && held_text(session_, who.side, receipt.filing).has_orders) return true;
  return is_ready && std::ranges::any_of(session_.engine().requests(), [&](const Request* request) {
           const auto meets_it = [&](const SheetLine& line) {
             return line.kind == Kind::order &&
                    (!request->single ||
                     std::ranges::count(request->offers, line.order(), &Offer::order) > 0);
           };
           return request->side == who.side && request->type == RequestType::orders &&
                  std::ranges::none_of(sheet.lines, meets_it);
         });
}

/// Nothing if there is nothing to take, or if the sheet no longer reads, as after an amendment.
std::optional<Input> SavedSheets::input_for(const Person& who, const SavedSheet& saved, bool is_partial) try {
  Receipt receipt = read(who, saved.text, is_partial);
  if (receipt.sheet.has_errors()) return std::nullopt;
  if (needs_a_pass(who, receipt, saved.state == SheetState::ready))
    receipt.sheet.lines.push_back({.kind = SheetLine::Kind::pass});
  if (receipt.sheet.lines.empty()) return std::nullopt;
  return session_.orders_input(who.side, receipt);
} catch (const GameError&) {
  return std::nullopt;
}

Session SavedSheets::with_finished(SideId only) {
  Session trial = session_;
  if (session_.over() || !tray_.has_sheets()) return trial;
  for (const Person& who : all_people(session_)) {
    const std::optional<SavedSheet> saved = only == absent || who.side == only ? of(who) : std::nullopt;
    if (!saved || saved->state == SheetState::unfinished) continue;
    if (const std::optional<Input> input = input_for(who, *saved, false)) trial.apply(*input);
  }
  return trial;
}

Steps SavedSheets::take(std::span<const Viewer> late) {
  Steps steps;
  if (session_.over() || !tray_.has_sheets()) return steps;
  for (const Person& who : all_people(session_)) {
    const std::optional<SavedSheet> saved = of(who);
    if (!saved) continue;
    const bool is_late =
        std::ranges::count(late, Viewer(who.side)) > 0 && !awaited_from(session_, who).empty();
    const bool replaces_held = held_text(session_, who.side, filing_of(who)).is_sheet;
    if (saved->state == SheetState::unfinished && !is_late && !replaces_held) continue;
    const std::optional<Input> input = input_for(who, *saved, is_late);
    if (!input) continue;
    close(who);
    steps.push_back(game_.apply(*input));
    steps_.reset();
    const Filing& filing = std::get<input::Orders>(input->action).filing;
    game_.logbook().add({session_.turn() + (filing.is_for_next_turn ? 1 : 0),
                         who.side,
                         filing.author,
                         saved->time,
                         {},
                         true});
  }
  if (!steps.empty()) game_.end_command();
  return steps;
}

HeldText held_text(Session& session, SideId side, const Filing& filing) {
  const HeldOrders& all = session.held_orders(side);
  const HeldSheet& held = filing.is_for_next_turn ? all.next : all;
  const std::vector<const Request*> awaited = awaited_from(session, {side, filing.author});
  HeldText his{.is_sheet = held.has_sheet && std::ranges::count(held.awaited, filing.author) == 0 &&
                           std::ranges::count(awaited, RequestType::orders, &Request::type) == 0};
  std::vector<std::string> lines;
  for (const HeldLine& line : held.orders) {
    if (!is_by(line.author, filing.author) || line.form.empty()) continue;
    lines.push_back(line.written());
    his.has_orders = true;
  }
  for (const HeldLine& line : held.answers) {
    if (is_by(line.author, filing.author))
      lines.push_back(fmt::format("answer {}: {}", spaced(line.form), line.text));
  }
  if (held.waits && is_by(held.waiter, filing.author)) lines.emplace_back("wait");
  his.text = join(lines, "\n");
  return his;
}

Steps advance_with_saved(Game& game, const Advance& how) {
  Steps steps = SavedSheets(game).take(how.defaults);
  std::ranges::move(game.advance(how), std::back_inserter(steps));
  return steps;
}

}  // namespace muster::service
