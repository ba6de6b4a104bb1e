#include "analysis/scenarios/script.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/machine/machine.hpp"
#include "engine/natives/reporting.hpp"
#include "engine/words/describe.hpp"
#include "game/play/forced.hpp"
#include "game/sheets/conditions.hpp"
#include "game/sheets/letters.hpp"
#include "game/sheets/reader.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

/// The calls that led to the request for chance, innermost first.
void locate_chance(RuleError& error, const Program& program, const Fiber& fiber) {
  for (const Fiber& child : fiber.children) {
    if (error.calls.empty()) locate_chance(error, program, child);
  }
  const bool wants_chance = !fiber.requests.empty() && fiber.requests.front().is_chance();
  if (!error.calls.empty() || wants_chance) add_calls(error, program, fiber);
}

[[noreturn]] void fail_at_request(const State& state, const std::string& message) {
  RuleError error(message);
  locate_chance(error, *state.program, state.fibers.back());
  throw RuleError(error);
}

std::string speaker(State& state, Viewer side) {
  return side == the_umpire ? "the umpire" : name_of(state, state.side_thing(side), the_umpire);
}

std::string purpose_of(const Request& request) {
  return request.label.empty() ? "" : " for " + request.label;
}

bool is_offered(const Request& request, OrderId order) {
  return std::any_of(request.offers.begin(), request.offers.end(),
                     [&](const Offer& offer) { return offer.order == order; });
}

bool ends_sheet(const std::string& text) {
  const std::string word = fold_text(trimmed(text));
  return word == "pass" || word == "wait";
}

/// From 0, or the number of choices if it is not among them.
Word place_among(const std::vector<Word>& choices, Word choice) {
  return std::find(choices.begin(), choices.end(), choice) - choices.begin();
}

}  // namespace

void Script::add(State& state, ScriptStep step, std::span<const Word> arguments) {
  Line line{.value = arguments[0], .number = added_++};
  if (step == ScriptStep::writes || step == ScriptStep::answers) {
    line.text = state.text(arguments[1]);
    if (step == ScriptStep::writes && add_letters(state, line)) return;
    (step == ScriptStep::writes ? orders_ : answers_)[state.viewer_of(arguments[0])].push_back(line);
  } else if (step == ScriptStep::card) {
    line.text = name_of(state, line.value, the_umpire);
    cards_.push_back(line);
  } else {
    (step == ScriptStep::die ? dice_ : picks_).push_back(line);
  }
}

bool Script::add_letters(State& state, const Line& line) {
  const Viewer sender = state.viewer_of(line.value);
  if (!sender.is_side() || !fold_text(line.text).starts_with("letter to ")) return false;
  sheets::Effort effort;
  sheets::ValueReader reader(state, sender, sheets::Moment::now, effort);
  const std::optional<sheets::LetterHeading> heading = sheets::letter_heading(reader, line.text);
  if (!heading || !heading->error.empty()) return false;
  for (const SideId receiver : heading->receivers)
    letters_.push_back({line, sender.side(), receiver, heading->words});
  return true;
}

bool Script::send_letters(Engine& engine) {
  while (!letters_.empty()) {
    const Post post = letters_.front();
    letters_.pop_front();
    if (engine.send_letter(post.sender, post.receiver, post.words)) return false;
  }
  return true;
}

bool Script::reply(Engine& engine, const Request& request) {
  switch (request.type) {
    case RequestType::orders:
      if (!send_letters(engine)) return false;
      if (!must_wait(engine, request)) give_orders(engine, request);
      break;
    case RequestType::answer: return answer(engine, request);
    case RequestType::dice: roll(engine, request); break;
    case RequestType::card: draw(engine, request); break;
    case RequestType::pick: pick(engine, request); break;
  }
  return true;
}

void Script::roll(Engine& engine, const Request& request) {
  if (seeded_ && dice_.empty()) return engine.take_default(request.id);
  State& state = engine.state();
  const Dice dice = request.dice;
  const std::string rolled =
      (dice.is_plain() ? fmt::format("{}d{}", dice.count, dice.sides) : dice_text(dice)) +
      purpose_of(request);
  if (!seeded_ && std::ssize(dice_) < dice.count) {
    fail_at_request(state, fmt::format("the rules roll {}, and `next dice` has {} left", rolled,
                                       dice_.empty() ? "none" : fmt::format("only {}", dice_.size())));
  }
  std::vector<Word> faces;
  for (; std::ssize(faces) < dice.count && !dice_.empty(); dice_.pop_front()) {
    faces.push_back(dice_.front().value);
    if (!dice.shows(faces.back())) {
      fail_at_request(state, fmt::format("the rules roll {}, which cannot show {}", rolled, faces.back()));
    }
  }
  while (std::ssize(faces) < dice.count) faces.push_back(dice.face(state.generator.below(dice.sides)));
  engine.roll(request.id, std::move(faces));
}

void Script::draw(Engine& engine, const Request& request) {
  if (seeded_ && cards_.empty()) return engine.take_default(request.id);
  const std::string& deck = engine.program().decks[request.deck].name;
  if (cards_.empty()) {
    fail_at_request(engine.state(),
                    fmt::format("the rules draw from {}, and `next cards` has none left", deck));
  }
  const Word place = place_among(request.choices, cards_.front().value);
  if (place == std::ssize(request.choices)) {
    fail_at_request(engine.state(), fmt::format("the rules draw from {}, but {} is not in it now", deck,
                                                cards_.front().text));
  }
  cards_.pop_front();
  engine.choose(request.id, place);
}

void Script::pick(Engine& engine, const Request& request) {
  const Word place = place_among(request.choices, picks_.empty() ? none : picks_.front().value);
  if (!picks_.empty() && place < std::ssize(request.choices)) {
    picks_.pop_front();
    return engine.choose(request.id, place);
  }
  if (seeded_) return engine.take_default(request.id);
  // A shuffle's last outcome swaps an item with itself.
  engine.choose(request.id, request.choices.empty() ? request.outcomes - 1 : 0);
}

bool Script::must_wait(Engine& engine, const Request& request) {
  const Lines& own = orders_[request.side];
  return request.is_on_arrival && !own.empty() &&
         std::ranges::any_of(engine.requests(), [&](const Request* other) {
           if (!other->is_on_arrival || other == &request) return false;
           const Lines& lines = orders_[other->side];
           return other->replied ? !other->orders.empty()
                                 : !lines.empty() && lines.front().number < own.front().number;
         });
}

// Lines for other collections are held, as on a real sheet. One that cannot be read is passed on all the
// same, so that its side is told why.
void Script::give_orders(Engine& engine, const Request& request) {
  Lines& lines = orders_[request.side];
  std::vector<WrittenOrder> orders;
  std::vector<NewName> new_names;
  bool passes = false;
  for (auto line = lines.begin(); line != lines.end() && !(request.single && !orders.empty());) {
    Recognition read = recognise_order(engine.state(), request.side, line->text, request.offers, new_names);
    if (ends_sheet(line->text) && !(read.error.empty() && is_offered(request, read.order))) {
      passes = line == lines.begin();
      if (passes) lines.pop_front();
      break;
    }
    const std::optional<std::string> chosen =
        read.error.empty() ? std::nullopt
                           : sheets::order_by_conditions(engine.state(), request.side.side(), line->text);
    if (chosen && chosen->empty() && is_offered(request, read.order)) {
      line = lines.erase(line);
      continue;
    }
    if (chosen && !chosen->empty())
      read = recognise_order(engine.state(), request.side, *chosen, request.offers, new_names);
    if (is_offered(request, read.order)) {
      orders.push_back({read.order, read.error.empty() ? read.text : line->text});
      line = lines.erase(line);
    } else {
      (line++)->remark = read.error;
    }
  }
  // As at the desk, a side that has no legal order has passed, and is not silent.
  const bool is_silent = orders.empty() && !passes && (lines.empty() || request.single);
  if (is_silent && !games::only_reply(engine.state(), request)) return engine.take_default(request.id);
  engine.give_orders(request.id, std::move(orders));
}

bool Script::answer(Engine& engine, const Request& request) {
  State& state = engine.state();
  // As at the desk, a form that can be filled in in only one way fills itself in.
  if (const auto only = answers_[request.side].empty() ? games::only_reply(state, request) : std::nullopt) {
    engine.answer(request.id, read_reply(state, request, *only).values);
    return true;
  }
  for (Lines& lines = answers_[request.side]; !lines.empty();) {
    const std::string text = lines.front().text;
    lines.pop_front();
    Reply reply = read_reply(state, request, text);
    if (reply.kind == Reply::Kind::defaulted) break;
    if (reply.kind == Reply::Kind::meanwhile) {
      engine.start(engine.program().orders[reply.order].run, reply.values);
      return false;
    }
    if (reply.kind == Reply::Kind::answer) {
      engine.answer(request.id, std::move(reply.values));
      return true;
    }
    emit_words(state, EventType::refusal, only(request.side),
               fmt::format("\"{}\" is refused: {}", text, reply.text));
  }
  engine.take_default(request.id);
  return true;
}

std::optional<Script::Complaint> Script::unused(State& state) const {
  const auto about = [](const Line& line, const std::string& message) {
    return Complaint{line.number, line.remark.empty() ? message : message + ": " + line.remark};
  };
  for (const auto& [side, lines] : orders_) {
    if (lines.empty()) continue;
    return about(lines.front(),
                 fmt::format("nothing collected \"{}\" from {}", lines.front().text, speaker(state, side)));
  }
  for (const auto& [side, lines] : answers_) {
    if (lines.empty()) continue;
    return about(lines.front(),
                 fmt::format("no question took \"{}\" from {}", lines.front().text, speaker(state, side)));
  }
  if (!letters_.empty())
    return about(letters_.front().line, "nothing collected orders, so this letter was not sent");
  if (!cards_.empty()) return about(cards_.front(), cards_.front().text + " was never drawn");
  if (!picks_.empty()) return about(picks_.front(), "no `random` could have picked this");
  if (dice_.empty()) return std::nullopt;
  std::string faces;
  for (const Line& die : dice_) faces += fmt::format("{}{}", faces.empty() ? "" : ", ", die.value);
  return about(dice_.front(), "these dice were never rolled: " + faces);
}

}  // namespace muster
