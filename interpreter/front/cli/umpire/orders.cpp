#include <fmt/core.h>

#include <algorithm>

#include "front/cli/commands.hpp"
#include "front/cli/files.hpp"
#include "front/cli/printing/outcome.hpp"
#include "front/cli/printing/output.hpp"
#include "front/cli/printing/waiting.hpp"
#include "front/cli/requests.hpp"
#include "service/json/json.hpp"
#include "service/umpire/submit.hpp"

namespace muster {
namespace {

using service::Delivery;
using service::ReceiptLine;

std::string file_label(const Delivery& delivery) { return delivery.file == "-" ? "sheet" : delivery.file; }

void print_sheet_errors(const Delivery& delivery) {
  for (const ReceiptLine& line : delivery.lines) {
    if (line.kind != ReceiptLine::Kind::error) continue;
    const std::string place = line.number == 0 ? "" : fmt::format(":{}", line.number);
    print_error(fmt::format("{}{}: {}", file_label(delivery), place, line.remark));
    if (!line.written.empty()) print_note(fmt::format("{:4} | {}", line.number, line.written));
  }
  print_note(fmt::format("Nothing was taken from {}{}.", delivery.side.empty() ? "" : delivery.side + "'s ",
                         file_label(delivery)));
}

void print_receipt(const Delivery& delivery) {
  print_line(fmt::format("{}: {} {}", delivery.side, file_label(delivery),
                         delivery.is_taken ? "taken" : "would be taken"),
             Style::bold);
  for (const ReceiptLine& line : delivery.lines) {
    if (line.kind == ReceiptLine::Kind::ignored) {
      print_line("  ignored: " + line.written, Style::faint);
      continue;
    }
    print_line("  " + line.understood);
    if (!line.remark.empty()) print_line("    warning: " + line.remark, Style::warning);
  }
  for (const std::string& line : delivery.replaced) print_line("  replaces: " + line, Style::faint);
}

service::Response<service::Submitted> submit_sheets(Console& console, const Arguments& arguments) {
  const service::SheetHandling handling{arguments.has("--add"), arguments.has("--check")};
  if (arguments.has("--inbox"))
    return service::submit_inbox(console.context(), visit_of(arguments),
                                 {arguments.text("--inbox"), handling});
  const std::string file = arguments.text("FILE");
  return service::submit(console.context(), visit_of(arguments),
                         {arguments.text("SIDE"), file, read_input_file(file), handling});
}

int run_orders(Console& console, const Arguments& arguments) {
  if (arguments.has("--inbox") ? arguments.has("SIDE") : !arguments.has("FILE"))
    throw UsageError("orders needs either SIDE and FILE, or --inbox");
  service::Response<service::Submitted> response = submit_sheets(console, arguments);
  const auto any_is = [&](bool Delivery::* quality) {
    return std::any_of(response.value.deliveries.begin(), response.value.deliveries.end(),
                       std::mem_fn(quality));
  };
  const int status = any_is(&Delivery::is_refused) ? exit_failure : exit_success;
  if (any_is(&Delivery::is_taken))
    note_game_changed(console, arguments, "Each sheet with no error was taken");

  const service::Submitted submitted = console.received(std::move(response));
  if (arguments.json()) {
    print(service::json_of(submitted));
    return status;
  }
  for (const Delivery& delivery : submitted.deliveries)
    delivery.is_refused ? print_sheet_errors(delivery) : print_receipt(delivery);
  // One side's receipt may be sent on to it, so who else is awaited is said only of a whole inbox.
  if (submitted.progress) print_line(waiting_summary(*submitted.progress));
  return status;
}

}  // namespace

Command orders_command() {
  return {
      .name = "orders",
      .role = Role::umpire,
      .summary = "Take order sheets, and say what was understood",
      .details =
          "A sheet covers the rest of the turn and replaces what has not yet run. One with errors "
          "stores nothing. Only `advance` runs the game. A file in an inbox belongs to the side or "
          "player whose name it starts with, or else to the side in its stamp.",
      .arguments = {game_argument(),
                    {"SIDE", "", "A side, or its player", Takes::optional},
                    {"FILE", "", "The sheet; - is standard input", Takes::optional},
                    {"--inbox", "DIR", "Take every sheet in a folder, the oldest first"},
                    {"--add", "", "Add to the sheet that is held, instead of replacing it"},
                    {"--check", "", "Only say what would be understood"},
                    json_option()},
      .examples = {"muster orders club.muster Ann ann.txt", "muster orders club.muster --inbox mail/turn-3"},
      .run = run_orders};
}

}  // namespace muster
