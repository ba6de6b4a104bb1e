#include "game/store/in_tray.hpp"

#include <algorithm>

#include "program/limits.hpp"

namespace muster {
namespace {

constexpr std::int64_t sheets_kept_for_a_side = 40;

/// The file may be a stranger's.
int number_up_to(std::int64_t stored, std::int64_t most) {
  return static_cast<int>(std::clamp<std::int64_t>(stored, 0, most));
}

}  // namespace

bool InTray::has_sheets() { return database_.number("SELECT EXISTS (SELECT 1 FROM sheets)") != 0; }

std::vector<SavedSheet> InTray::sheets_of(SideId side) {
  constexpr std::int64_t most_counted = 1'000'000'000;
  games::Statement query(database_,
                         "SELECT author, for_turn, turn, runs, taken, state, saves, time, text FROM sheets "
                         "WHERE side = ? ORDER BY turn DESC, runs DESC");
  const auto count_in = [&](int column) { return number_up_to(query.number(column), most_counted); };
  std::vector<SavedSheet> sheets;
  for (query.with({int{side}}); query.next();) {
    sheets.push_back({side,
                      query.text(0),
                      count_in(1),
                      {count_in(2), count_in(3)},
                      static_cast<int>(std::clamp<std::int64_t>(query.number(4), -1, most_counted)),
                      static_cast<SavedSheet::State>(number_up_to(query.number(5), 3)),
                      count_in(6),
                      query.number(7),
                      query.text(8)});
  }
  return sheets;
}

void InTray::remove_later_than(const SavedSheet& sheet) {
  database_.execute(
      "DELETE FROM sheets WHERE side = ? AND author = ? AND for_turn = ? AND (turn, runs) > (?, ?)",
      {int{sheet.side}, sheet.author, sheet.for_turn, sheet.saved_at.turn, sheet.saved_at.runs});
}

void InTray::put(const SavedSheet& sheet) {
  database_.execute(
      "INSERT OR REPLACE INTO sheets VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      {int{sheet.side}, sheet.author, sheet.for_turn, sheet.saved_at.turn, sheet.saved_at.runs, sheet.taken,
       static_cast<std::int64_t>(sheet.state), sheet.saves, sheet.time, sheet.text});
  database_.execute(
      "DELETE FROM sheets WHERE rowid IN "
      "(SELECT rowid FROM sheets WHERE side = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
      {int{sheet.side}, sheets_kept_for_a_side});
}

std::optional<FiledResult> InTray::result_of(const std::string& battle) {
  games::Statement query(database_, "SELECT side, agreed, text FROM results WHERE battle = ?");
  if (!query.with({battle}).next()) return std::nullopt;
  return FiledResult{SideId(number_up_to(query.number(0), limits::sides - 1)), query.number(1),
                     query.text(2)};
}

void InTray::file(const std::string& battle, const FiledResult& result) {
  database_.execute("INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?)",
                    {battle, int{result.side}, result.agreed, result.text});
}

std::vector<PostedLetter> InTray::letters_from(SideId side) {
  games::Statement query(database_, "SELECT label, turn, text FROM letters WHERE side = ? ORDER BY rowid");
  std::vector<PostedLetter> letters;
  for (query.with({int{side}}); query.next();)
    letters.push_back({query.text(0), number_up_to(query.number(1), limits::turns + 1), query.text(2)});
  return letters;
}

void InTray::note(SideId side, const PostedLetter& letter) {
  database_.execute("INSERT OR REPLACE INTO letters VALUES (?, ?, ?, ?)",
                    {int{side}, letter.label, letter.turn, letter.text});
}

}  // namespace muster
