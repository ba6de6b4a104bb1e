#include "site/play/sheet.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "game/sheets/rehearsal.hpp"
#include "publish/view/lens.hpp"
#include "site/upkeep/running.hpp"
#include "site/use_cases.hpp"

namespace muster::site {
namespace {

constexpr std::size_t max_saved_bytes = 50'000;

const char* line_kind(const SheetLine& line) {
  using enum SheetLine::Kind;
  switch (line.kind) {
    case order: return "order";
    case pass: return "pass";
    case wait: return "wait";
    case answer: return "answer";
    case standing: return "standing";
    case cancel: return "cancel";
    case letter: return "letter";
    case ignored: return "ignored";
    default: return "error";
  }
}

Json lines_json(const Program& program, const Sheet& sheet) {
  return array_of(sheet.lines, [&](const SheetLine& line) {
    const bool is_error = !line.is_obeyed() && line.kind != SheetLine::Kind::ignored;
    return Json{{"number", line.number},
                {"kind", line_kind(line)},
                {"written", line.written},
                {"text", Sheet{{line}}.clean_text(program)},
                {"understood", line.understood.empty() ? line.written : line.understood},
                {"error", is_error ? line.remark : ""},
                {"warning", is_error ? "" : line.warning()}};
  });
}

SavedSheet::State state_asked_for(const Call& call) {
  if (!call.has("ready")) return SavedSheet::State::sent;
  return call.flag("ready") ? SavedSheet::State::ready : SavedSheet::State::unfinished;
}

/// Only orders or a pass withdraw an answer that the game holds.
void refuse_to_drop_answers(Session& session, service::SavedSheets& sheets, const Person& who,
                            const Receipt& receipt) {
  using Kind = SheetLine::Kind;
  const Sheet& sheet = receipt.sheet;
  const service::HeldText held = service::held_text(session, who.side, receipt.filing);
  if (held.has_orders || sheet.settles_orders()) return;
  for (const SheetLine& line : sheets.read(who, held.text, sheets.turn_in_hand(who)).sheet.lines) {
    const auto replaces = [&](const SheetLine& other) {
      return other.kind == line.kind && other.form == line.form;
    };
    if (line.kind == Kind::answer && std::ranges::none_of(sheet.lines, replaces))
      refuse(fmt::format("The game already has “{}”. You can change that answer, but not just remove it.",
                         line.written));
  }
}

}  // namespace

PlayersSheet sheet_of(Game& game, service::SavedSheets& sheets, const Person& who) {
  if (game.session().over()) return {};
  const int for_turn = sheets.turn_in_hand(who);
  const std::optional<SavedSheet> saved = sheets.of(who, for_turn);
  const service::HeldText held =
      service::held_text(game.session(), who.side, sheets.filing_of(who, for_turn));
  PlayersSheet sheet{saved ? saved->text : held.text};
  sheet.receipt = sheets.read(who, sheet.text, for_turn);
  sheet.is_ready =
      saved ? saved->state == SavedSheet::State::ready && !sheet.receipt.sheet.has_errors() : held.is_sheet;
  return sheet;
}

State foreseen(Session& session, SideId side, const Receipt& receipt, OrderId until) {
  const Request* request = orders_request(session, side);
  const bool is_now = !receipt.filing.is_for_next_turn;
  State state = sheets::after_rehearsing(
      session.state(), side, request != nullptr ? std::span(request->offers) : std::span<const Offer>(),
      is_now ? receipt.sheet.lines : std::vector<SheetLine>(), until);
  if (!is_now) state.limits = {};
  return state;
}

Json balances_json(State& now, State& afterwards, SideId side) {
  const Program& program = *now.program;
  const Word thing = now.side_thing(side);
  Json balances = Json::array();
  if (!afterwards.world.exists(thing)) return balances;
  for (const FieldId index : program.kinds[now.world.kind_of(thing)].fields) {
    const Field& field = program.fields[index];
    if (field.role != Field::Role::resource) continue;
    const Word before = Lens{now, side}.field(thing, field).value;
    const Word after = Lens{afterwards, side}.field(thing, field).value;
    if (before != none && after != none)
      balances.push_back({{"name", spaced(field.name)}, {"now", before}, {"left", after}});
  }
  return balances;
}

Json sheet_json(Game& game, service::SavedSheets& sheets, const Person& who) {
  Session& session = game.session();
  const PlayersSheet sheet = sheet_of(game, sheets, who);
  State afterwards = foreseen(session, who.side, sheet.receipt);
  return {{"text", sheet.text},
          {"revision", sheets.revision_of(who)},
          {"ready", sheet.is_ready},
          {"next_turn", sheet.receipt.filing.is_for_next_turn},
          {"lines", lines_json(session.program(), sheet.receipt.sheet)},
          {"balances", balances_json(session.state(), afterwards, who.side)}};
}

std::string save_sheet(Served& served, const Call& call) {
  return compact(served.change(call, [&](service::Transaction& transaction) {
    Game& game = transaction.game();
    const std::string text = call.text("text");
    service::SavedSheets sheets(game);
    if (game.session().over()) refuse("The game is over.");
    const std::int64_t revision = sheets.revision_of(call.who);
    call.require_revision(revision, {{"sheet", sheet_json(game, sheets, call.who)}});
    if (text.size() > max_saved_bytes)
      refuse(fmt::format("A sheet that is saved here may be {} bytes long at most.", max_saved_bytes));
    const int for_turn = sheets.turn_in_hand(call.who);
    const Receipt receipt = sheets.read(call.who, text, for_turn);
    if (receipt.sheet.has_errors())
      refuse("This sheet has a mistake in it, so it was not saved.",
             {{"lines", lines_json(game.session().program(), receipt.sheet)}});
    refuse_to_drop_answers(game.session(), sheets, call.who, receipt);

    sheets.save(call.who, text, state_asked_for(call), for_turn);
    Json saved = {{"sheet", sheet_json(game, sheets, call.who)}};
    if (call.flag("ready")) go_on_if_allowed(served, transaction);
    transaction.commit();
    return saved;
  }));
}

}  // namespace muster::site
