#include "service/umpire/submit.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "service/internal/loading.hpp"
#include "service/internal/transaction.hpp"
#include "service/internal/views.hpp"
#include "support/game_files.hpp"

namespace muster::service {
namespace {

ReceiptLine receipt_line(const SheetLine& line) {
  ReceiptLine::Kind kind = ReceiptLine::Kind::understood;
  if (line.kind == SheetLine::Kind::ignored) kind = ReceiptLine::Kind::ignored;
  if (line.kind == SheetLine::Kind::error) kind = ReceiptLine::Kind::error;
  return {kind, line.number, line.written, line.understood.empty() ? line.written : line.understood,
          line.remark};
}

Delivery deliver(Transaction& transaction, SideId side, const std::string& file, const std::string& bytes,
                 SheetHandling handling) {
  const Viewer viewer = transaction.viewer();
  if (viewer.is_side() && viewer != side) throw Error("a side sends only its own sheet");
  Session& session = transaction.session();
  const Receipt receipt = handling.check_only ? session.check_sheet(side, bytes, handling.adds)
                                              : transaction.game().orders(side, bytes, handling.adds);
  Delivery delivery{.file = file, .side = session.side_name(side), .is_refused = receipt.sheet.has_errors()};
  delivery.is_taken = !delivery.is_refused && !handling.check_only;
  if (viewer == the_public) return delivery;
  for (const SheetLine& line : receipt.sheet.lines) delivery.lines.push_back(receipt_line(line));
  delivery.replaced = receipt.replaced;
  return delivery;
}

bool belongs_to_a_game(const platform::Path& file) {
  try {
    return is_game_file(file);
  } catch (const platform::FileError&) {
    return false;  // its delivery says what is wrong
  }
}

/// Oldest first, so that a side's later sheet replaces its earlier one.
std::vector<platform::Path> inbox_files(const std::string& folder) {
  std::vector<std::pair<std::int64_t, platform::Path>> dated;
  for (const platform::Path& file : platform::list_folder(folder)) {
    const std::string name = file.filename().string();
    if (!platform::is_file(file) || name.starts_with('.') || name.ends_with('~') || belongs_to_a_game(file))
      continue;
    dated.emplace_back(platform::time_modified(file), file);
  }
  if (dated.empty()) throw Error(fmt::format("there are no sheets in {}", folder));
  std::sort(dated.begin(), dated.end());
  std::vector<platform::Path> files;
  for (auto& [time, file] : dated) files.push_back(std::move(file));
  return files;
}

/// The file's name comes before the stamp, so that a sheet stamped for another side is refused.
SideId sender_of(Session& session, const platform::Path& file, const std::string& bytes) {
  std::string name = file.stem().string();
  for (std::size_t end = name.size(); end != std::string::npos; end = name.find_last_of(" -_.")) {
    name.resize(end);
    if (const auto side = side_called(session, spaced(name)); side && *side != the_umpire)
      return side->side();
  }
  if (const auto stamp = find_stamp(bytes)) return player_side(session, stamp->side);
  throw Error("nothing says whose sheet this is: name the file after its side or player");
}

Delivery deliver_from_inbox(Transaction& transaction, const platform::Path& file, SheetHandling handling) {
  try {
    const std::string bytes = read_text_file(file.string(), transaction.warnings());
    return deliver(transaction, sender_of(transaction.session(), file, bytes), file.string(), bytes,
                   handling);
  } catch (const std::runtime_error&) {
    return {.file = file.string(),
            .is_refused = true,
            .lines = {{.kind = ReceiptLine::Kind::error, .remark = transaction.current_error().what()}}};
  }
}

Access access_for(SheetHandling handling) { return handling.check_only ? Access::read : Access::write; }

void commit_any_taken(Transaction& transaction, const std::vector<Delivery>& deliveries) {
  if (std::any_of(deliveries.begin(), deliveries.end(), [](const Delivery& each) { return each.is_taken; }))
    transaction.commit();
}

}  // namespace

Response<Submitted> submit(Context& context, const Visit& visit, const SheetRequest& request) {
  return transact(context, visit, access_for(request.handling), [&](Transaction& transaction) {
    const SideId side = player_side(transaction.session(), request.side);
    Submitted submitted{{deliver(transaction, side, request.file, request.bytes, request.handling)}};
    commit_any_taken(transaction, submitted.deliveries);
    return submitted;
  });
}

Response<Submitted> submit_inbox(Context& context, const Visit& visit, const InboxRequest& request) {
  return transact(context, visit, access_for(request.handling), [&](Transaction& transaction) {
    Submitted submitted;
    for (const platform::Path& file : inbox_files(request.folder))
      submitted.deliveries.push_back(deliver_from_inbox(transaction, file, request.handling));
    commit_any_taken(transaction, submitted.deliveries);
    if (!request.handling.check_only)
      submitted.progress = progress_of(transaction.session(), transaction.viewer());
    return submitted;
  });
}

}  // namespace muster::service
