// Any bytes as a sheet, and as the answer to a form.
#include "game/session.hpp"
#include "sheets/usage.hpp"
#include "tests/fuzz/fuzzing.hpp"
#include "tests/support/outposts.hpp"

namespace {

using namespace muster;

Session paused_at(const std::string& label) {
  Session session(outposts(), {.name = "club"});
  session.apply({InputType::decree, "", "", "create Band { owner: Red, at: Roma } named \"Legio I\""});
  for (session.advance({}, [](const Step&) {}); session.waiting().front()->label != label;) {
    session.advance({.defaults = {red, blue}}, [](const Step&) {});
  }
  return session;
}

void try_as_sheet(Session session, std::string_view bytes) {
  const Sheet sheet = session.check_sheet(red, bytes).sheet;
  for (const SheetLine& line : sheet.lines)
    insist(line.remark == terminal_safe(line.remark), "a remark is safe for a terminal");
  if (sheet.has_errors()) return;
  const Input input = session.orders_input(red, sheet, false);
  insist(session.apply(input).input == input, "what is stored of a sheet reads as the same sheet");
  session.advance({.defaults = {red, blue}, .turns = 1}, [](const Step&) {});
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* bytes,
                                      std::size_t size) {  // NOLINT(readability-identifier-naming)
  static const Session orders = paused_at("Scouting");
  static const Session bids = paused_at("bid");
  static const Session battle = paused_at("skirmish");
  try_as_sheet(orders, {bytes, size});
  try_as_sheet(bids, {bytes, size});
  Session session = battle;
  const std::string text = decode_text({bytes, size});
  read_reply(session.state(), *session.waiting().front(), text);
  completions(session.state(), *session.waiting().front(), text);
  return 0;
}
