#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "front/cli/commands.hpp"
#include "front/cli/files.hpp"
#include "front/cli/json.hpp"
#include "front/cli/session.hpp"
#include "front/cli/printing/waiting.hpp"
#include "support/game_files.hpp"

namespace muster {
namespace {

/// One file, and what became of it.
struct Delivery {
  std::string file;
  std::string side;
  Receipt receipt;

  [[nodiscard]] bool refused() const { return receipt.sheet.has_errors(); }
};

Delivery deliver(const Arguments& arguments, Game& game, SideId side, const std::string& file,
                 const std::string& bytes) {
  const bool add = arguments.has("--add");
  return {file, game.session().side_name(side),
          arguments.has("--check") ? game.session().check_sheet(side, bytes, add)
                                   : game.orders(side, bytes, add)};
}

/// Oldest first, so that a side's later sheet replaces its earlier one. The game may lie among them.
std::vector<std::filesystem::path> inbox_files(const std::string& folder) {
  std::vector<std::pair<std::int64_t, std::filesystem::path>> dated;
  for (const platform::Path& file : platform::list_folder(folder)) {
    const std::string name = file.filename().string();
    if (!platform::is_file(file) || name.starts_with('.') || name.ends_with('~')) continue;
    try {
      if (is_game_file(file)) continue;
    } catch (const platform::FileError&) {  // NOLINT(bugprone-empty-catch): its delivery says what is wrong
    }
    dated.emplace_back(platform::time_modified(file), file);
  }
  if (dated.empty()) throw CommandError(fmt::format("there are no sheets in {}", folder));
  std::sort(dated.begin(), dated.end());
  std::vector<std::filesystem::path> files;
  for (auto& [time, file] : dated) files.push_back(std::move(file));
  return files;
}

/// The file's name comes before the stamp, so that a sheet stamped for another side is refused.
SideId sender_of(Session& session, const std::filesystem::path& file, const std::string& bytes) {
  std::string name = file.stem();
  for (std::size_t end = name.size(); end != std::string::npos; end = name.find_last_of(" -_.")) {
    name.resize(end);
    if (const auto side = side_called(session, spaced(name)); side && *side != the_umpire)
      return side->side();
  }
  if (const auto stamp = find_stamp(bytes)) return player_side(session, stamp->side);
  throw CommandError("nothing says whose sheet this is: name the file after its side or player");
}

Delivery deliver_from_inbox(const Arguments& arguments, Game& game, const std::filesystem::path& file) {
  try {
    const std::string bytes = read_input_file(file);
    return deliver(arguments, game, sender_of(game.session(), file, bytes), file, bytes);
  } catch (const std::runtime_error& error) {
    return {file, "", {.sheet = {{{.kind = SheetLine::Kind::error, .remark = error.what()}}}}};
  }
}

std::vector<Delivery> deliver_all(const Arguments& arguments, Game& game, const std::string& lone_sheet) {
  if (!arguments.has("--inbox")) {
    const SideId side = player_side(game.session(), arguments.text("SIDE"));
    return {deliver(arguments, game, side, arguments.text("FILE"), lone_sheet)};
  }
  std::vector<Delivery> deliveries;
  for (const auto& file : inbox_files(arguments.text("--inbox"))) {
    deliveries.push_back(deliver_from_inbox(arguments, game, file));
  }
  return deliveries;
}

std::string file_label(const Delivery& delivery) { return delivery.file == "-" ? "sheet" : delivery.file; }

void print_sheet_errors(const Delivery& delivery) {
  for (const SheetLine& line : delivery.receipt.sheet.lines) {
    if (line.kind != SheetLine::Kind::error) continue;
    const std::string place = line.number == 0 ? "" : fmt::format(":{}", line.number);
    print_error(fmt::format("{}{}: {}", file_label(delivery), place, line.remark));
    if (!line.written.empty()) print_note(fmt::format("{:4} | {}", line.number, line.written));
  }
  print_note(fmt::format("Nothing was taken from {}{}.", delivery.side.empty() ? "" : delivery.side + "'s ",
                         file_label(delivery)));
}

void print_receipt(const Delivery& delivery, bool taken) {
  print_line(
      fmt::format("{}: {} {}", delivery.side, file_label(delivery), taken ? "taken" : "would be taken"),
      Style::bold);
  for (const SheetLine& line : delivery.receipt.sheet.lines) {
    if (line.kind == SheetLine::Kind::ignored) {
      print_line("  ignored: " + line.written, Style::faint);
      continue;
    }
    print_line("  " + (line.understood.empty() ? line.written : line.understood));
    if (!line.remark.empty()) print_line("    warning: " + line.remark, Style::warning);
  }
  for (const std::string& line : delivery.receipt.replaced) print_line("  replaces: " + line, Style::faint);
}

Json delivery_json(const Delivery& delivery, bool taken) {
  Json json = {{"file", delivery.file}, {"side", delivery.side}, {"taken", taken && !delivery.refused()}};
  for (const char* key : {"understood", "warnings", "errors", "ignored"}) json[key] = Json::array();
  for (const SheetLine& line : delivery.receipt.sheet.lines) {
    const Json remark = {{"line", line.number}, {"text", line.written}, {"message", line.remark}};
    if (line.kind == SheetLine::Kind::error || line.kind == SheetLine::Kind::ignored) {
      json[line.kind == SheetLine::Kind::error ? "errors" : "ignored"].push_back(remark);
      continue;
    }
    json["understood"].push_back(line.understood.empty() ? line.written : line.understood);
    if (!line.remark.empty()) json["warnings"].push_back(remark);
  }
  json["replaced"] = delivery.receipt.replaced;
  return json;
}

int run_orders(const Arguments& arguments) {
  const bool from_inbox = arguments.has("--inbox");
  if (from_inbox ? arguments.has("SIDE") : !arguments.has("FILE")) {
    throw UsageError("orders needs either SIDE and FILE, or --inbox");
  }
  // Read before the game is locked, since someone may be typing it.
  const std::string lone_sheet = from_inbox ? "" : read_input_file(arguments.text("FILE"));
  const bool taking = !arguments.has("--check");
  Game game = open_game(arguments, taking ? Access::write : Access::read);
  const std::vector<Delivery> deliveries = deliver_all(arguments, game, lone_sheet);
  const auto refused = std::count_if(deliveries.begin(), deliveries.end(), std::mem_fn(&Delivery::refused));
  if (taking && refused < std::ssize(deliveries)) game.commit();

  Json sheets = Json::array();
  for (const Delivery& delivery : deliveries) {
    if (arguments.json()) {
      sheets.push_back(delivery_json(delivery, taking));
    } else if (delivery.refused()) {
      print_sheet_errors(delivery);
    } else {
      print_receipt(delivery, taking);
    }
  }
  if (arguments.json()) print_json({{"sheets", sheets}});
  // One side's receipt may be sent on to it, so who else is awaited is said only of a whole inbox.
  if (from_inbox && taking && !arguments.json()) print_line(waiting_summary(game.session()));
  return refused == 0 ? exit_success : exit_failure;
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
