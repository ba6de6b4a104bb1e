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
                         "SELECT author, turn, round, state, saves, time, text FROM sheets WHERE side = ? "
                         "ORDER BY turn DESC, round DESC");
  std::vector<SavedSheet> sheets;
  for (query.with({int{side}}); query.next();) {
    sheets.push_back(
        {side,
         query.text(0),
         {number_up_to(query.number(1), limits::turns + 1), number_up_to(query.number(2), most_counted)},
         static_cast<SavedSheet::State>(number_up_to(query.number(3), 3)),
         number_up_to(query.number(4), most_counted),
         query.number(5),
         query.text(6)});
  }
  return sheets;
}

void InTray::put(const SavedSheet& sheet) {
  database_.execute("INSERT OR REPLACE INTO sheets VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                    {int{sheet.side}, sheet.author, sheet.place.turn, sheet.place.round,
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
