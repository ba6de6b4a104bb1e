// What must hold for any bytes as a sheet or a transcript. The unit tests try it on seeded mutations.
#pragma once

#include "game/sheets/usage.hpp"
#include "game/transcript/transcript.hpp"
#include "tests/fuzz/fuzzing.hpp"
#include "tests/support/outposts.hpp"

namespace muster {

inline Session paused_at(const std::string& label) {
  Session session(outposts(), {.name = "club"});
  session.apply({input::Decree{"", "create Band { owner: Red, at: Roma } named \"Legio I\""}});
  for (session.advance({}, [](const Step&) {}); session.waiting().front()->label != label;) {
    session.advance({.defaults = {red, blue}}, [](const Step&) {});
  }
  return session;
}

inline void try_as_sheet(Session session, std::string_view bytes) {
  const Receipt receipt = session.check_sheet(red, bytes, {.is_partial = true});
  for (const SheetLine& line : receipt.sheet.lines) insist_safe(line.remark + line.warning());
  if (receipt.sheet.has_errors()) return;
  const Input input = session.orders_input(red, receipt);
  insist(session.apply(input).input == input, "what is stored of a sheet reads as the same sheet");
  session.advance({.defaults = {red, blue}, .turns = 1}, [](const Step&) {});
}

inline void check_sheet_bytes(std::string_view bytes) {
  static const Session orders = paused_at("Scouting");
  static const Session bids = paused_at("bid");
  static const Session battle = paused_at("skirmish");
  try_as_sheet(orders, bytes);
  try_as_sheet(bids, bytes);
  Session session = battle;
  const std::string text = decode_text(bytes);
  read_reply(session.state(), *session.waiting().front(), text);
  completions(session.state(), *session.waiting().front(), text);
}

inline void check_transcript_bytes(std::string_view bytes) {
  const std::string text = decode_text(bytes);
  // These would have it read whatever files the bytes name.
  if (text.find("with") != std::string::npos || text.find("\n|") != std::string::npos) return;
  // Decrees add to the rules, so each input gets its own.
  const ReplayOptions options{.rules = text.find("decrees") == std::string::npos
                                           ? outposts()
                                           : compile_rules(outposts()->rules().bundle)};
  Replay first;
  try {
    first = replay_text(text, "fuzz.transcript", options);
  } catch (const GameError&) {
    return;
  }
  if (first.error.empty())
    insist(replay_text(first.transcript, "fuzz.transcript", options).same(), "an updated transcript replays");
}

}  // namespace muster
