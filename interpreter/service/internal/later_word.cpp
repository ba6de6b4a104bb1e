#include "service/internal/later_word.hpp"

#include <algorithm>

#include "service/internal/post/people.hpp"
#include "service/internal/saved_sheets.hpp"
#include "support/text.hpp"

namespace muster::service {
namespace {

using LineKind = SheetLine::Kind;
using Lines = std::vector<SheetLine>;

/// Saves the sheet afresh if `edit` says that it has changed its lines. Those with mistakes stay as they were
/// written.
void edit_saved(Game& game, const Person& who, const SavedSheet& saved,
                const std::function<bool(Lines&)>& edit) {
  SavedSheets sheets(game);
  Lines lines = sheets.read(who, saved.text, saved.for_turn).sheet.lines;
  std::erase_if(lines, [](const SheetLine& line) { return line.kind == LineKind::ignored; });
  if (!edit(lines)) return;
  std::vector<std::string> texts;
  for (const SheetLine& line : lines)
    texts.push_back(line.is_obeyed() ? Sheet{{line}}.clean_text(game.session().program()) : line.written);
  sheets.save(who, join(texts, "\n"), saved.state, saved.for_turn);
}

bool overrules(const SheetLine& later, const SheetLine& earlier) {
  const auto is_lasting = [](const SheetLine& line) {
    return line.kind == LineKind::standing || line.kind == LineKind::cancel;
  };
  if (later.kind == LineKind::answer) return earlier.kind == LineKind::answer && earlier.form == later.form;
  return is_lasting(later) && is_lasting(earlier) && (later.form == absent || earlier.form == later.form);
}

/// Answers that are given ahead are copied, as the saved sheet would withdraw them when it is taken.
bool merge_answers(Lines& saved, const Lines& later) {
  bool has_changed =
      std::erase_if(saved, [&](const SheetLine& earlier) {
        return std::ranges::any_of(later, [&](const SheetLine& line) { return overrules(line, earlier); });
      }) > 0;
  for (const SheetLine& line : later) {
    if (line.kind != LineKind::answer || line.request != absent) continue;
    saved.insert(saved.begin(), line);
    has_changed = true;
  }
  return has_changed;
}

/// A saved sheet that counts is taken first, so that the game puts the two together as it does any others.
/// Gives whether one is replaced.
bool make_way_for(Game& game, SideId side, const input::Orders& orders) {
  Session& session = game.session();
  const Filing& filing = orders.filing;
  const Sheet later = session.check_sheet(side, orders.sheet, {filing}).sheet;
  const bool has_orders = later.settles_orders();
  const int for_turn = session.turn() + (filing.is_for_next_turn ? 1 : 0);
  bool has_found = false;
  for (const Person& who : people_of(session, side)) {
    SavedSheets sheets(game);
    std::optional<SavedSheet> saved = sheets.of(who, for_turn);
    if (!saved || (!filing.author.empty() && filing.author != who.name)) continue;
    has_found = true;
    const bool counts = saved->state != SavedSheet::State::unfinished || (has_orders && filing.adds);
    // Beside orders, being ready with none is no longer a pass.
    if (has_orders) saved->state = SavedSheet::State::sent;
    if (counts && sheets.take_one(who, *saved, has_orders)) continue;
    if (has_orders) {
      sheets.save(who, saved->text, SavedSheet::State::closed, for_turn);
    } else {
      edit_saved(game, who, *saved, [&](Lines& lines) { return merge_answers(lines, later.lines); });
    }
  }
  return has_found && has_orders && !filing.adds;
}

void withdraw_saved_answer(Game& game, const Step& step) {
  Session& session = game.session();
  const auto& given = std::get<input::Answer>(step.input.action);
  const auto is_overruled = [&](const SheetLine& line) {
    if (line.kind != LineKind::answer || line.request == absent) return false;
    const auto meant = std::get<input::Answer>(session.answer_input(line.request, line.text).action);
    return session.engine().request(line.request)->replied && meant.subject == given.subject &&
           meant.place == given.place;
  };
  for (const Person& who : people_of(session, step.input.from.side())) {
    if (const std::optional<SavedSheet> saved = SavedSheets(game).of(who, session.turn()))
      edit_saved(game, who, *saved, [&](Lines& lines) { return std::erase_if(lines, is_overruled) > 0; });
  }
}

}  // namespace

LaterWord apply_over_saved(Game& game, const Input& input) {
  if (!input.from.is_side() || game.session().over() || !game.in_tray().has_sheets())
    return {game.apply(input)};
  const auto* orders = std::get_if<input::Orders>(&input.action);
  const bool replaces = orders != nullptr && make_way_for(game, input.from.side(), *orders);
  LaterWord word{game.apply(input), replaces};
  if (input.is<input::Answer>() && !game.session().over()) withdraw_saved_answer(game, word.step);
  return word;
}

}  // namespace muster::service
