#include "game/play/snapshot/desks.hpp"

#include "game/play/error.hpp"

namespace muster::games {
namespace {

template <class Part>
void put_unless_empty(Json& saved, const char* key, const Part& part) {
  if (!part.empty()) saved[key] = part;
}

Json save_lines(const std::vector<HeldLine>& lines) {
  Json saved = Json::array();
  for (const HeldLine& line : lines) {
    Json& entry = saved.emplace_back(Json{{"form", line.form}, {"text", line.text}});
    put_unless_empty(entry, "condition", line.condition);
    put_unless_empty(entry, "author", line.author);
  }
  return saved;
}

std::vector<HeldLine> restore_lines(const Json& saved) {
  std::vector<HeldLine> lines;
  for (const Json& line : saved)
    lines.push_back(
        {line.at("form"), line.at("text"), line.value("condition", ""), line.value("author", "")});
  return lines;
}

Json save_sheet(const HeldSheet& sheet) {
  Json saved{{"orders", save_lines(sheet.orders)},
             {"answers", save_lines(sheet.answers)},
             {"has_sheet", sheet.has_sheet},
             {"waits", sheet.waits}};
  put_unless_empty(saved, "waiter", sheet.waiter);
  put_unless_empty(saved, "awaited", sheet.awaited);
  return saved;
}

HeldSheet restore_sheet(const Json& saved) {
  return {.orders = restore_lines(saved.at("orders")),
          .answers = restore_lines(saved.at("answers")),
          .has_sheet = saved.at("has_sheet"),
          .waits = saved.at("waits"),
          .waiter = saved.value("waiter", ""),
          .awaited = saved.value("awaited", std::vector<std::string>())};
}

SideId restore_side(const Json& saved, std::size_t sides) {
  if (!saved.is_number_unsigned() || saved >= sides) throw GameError("a letter is of no side");
  return SideId(saved.get<int>());
}

}  // namespace

Json save_desk(const HeldOrders& held) {
  Json saved = save_sheet(held);
  saved["standing"] = save_lines(held.standing);
  if (held.next.has_sheet || !held.next.answers.empty()) saved["next"] = save_sheet(held.next);
  for (const HeldLetter& letter : held.letters)
    saved["letters"].push_back(
        {{"to", int{letter.receiver}}, {"words", letter.words}, {"author", letter.author}});
  return saved;
}

HeldOrders restore_desk(const Json& saved, std::size_t sides) {
  HeldOrders held{restore_sheet(saved)};
  held.standing = restore_lines(saved.at("standing"));
  if (saved.contains("next")) held.next = restore_sheet(saved.at("next"));
  for (const Json& letter : saved.value("letters", Json::array()))
    held.letters.push_back({restore_side(letter.at("to"), sides), letter.at("words"), letter.at("author")});
  return held;
}

Json save_letters(const std::vector<Letter>& letters) {
  Json saved = Json::array();
  for (const Letter& letter : letters) {
    saved.push_back({{"from", int{letter.sender}},
                     {"to", int{letter.receiver}},
                     {"words", letter.words},
                     {"sent", letter.sent},
                     {"due", letter.due}});
  }
  return saved;
}

std::vector<Letter> restore_letters(const Json& saved, std::size_t sides) {
  std::vector<Letter> letters;
  for (const Json& letter : saved) {
    letters.push_back({restore_side(letter.at("from"), sides), restore_side(letter.at("to"), sides),
                       letter.at("words"), letter.at("sent"), letter.at("due")});
  }
  return letters;
}

}  // namespace muster::games
