#include "service/umpire/reports.hpp"

#include <fmt/core.h>

#include "game/play/failures.hpp"
#include "publish/report/digest.hpp"
#include "publish/report/report.hpp"
#include "service/internal/file_batch.hpp"
#include "service/internal/post/deadlines.hpp"
#include "service/internal/transaction.hpp"

namespace muster::service {
namespace {

std::string mark_of(Viewer side) { return fmt::format("side {}", side.code()); }

Steps steps_to_report(Game& game, Viewer viewer, const ReportRequest& request) {
  if (request.only_new) {
    std::optional<Steps> own = viewer.is_side() ? game.unreported_to(mark_of(viewer)) : std::nullopt;
    return own ? std::move(*own) : game.unreported();
  }
  require_reached(game.session(), request.since);
  if (request.since) return game.history(*request.since);
  return request.catch_up ? game.history() : recent_steps(game);
}

Document report_for(Game& game, Viewer viewer, const Steps& steps, const ReportRequest& request) {
  const ReportOptions options{viewer, has_pictures(request.format), request.catch_up, deadline_text(game)};
  return (request.format == Format::chat ? chat_digest : game_report)(game.session(), steps, options);
}

void add_reports(FileBatch& files, Game& game, const BatchRequest& request) {
  Session& session = game.session();
  const Format format = request.report.format;
  const std::string public_stem = files.stem_for("public");
  for (const Viewer viewer : session.state().readers()) {
    const std::string stem = viewer == the_public ? public_stem : files.stem_for(session.side_name(viewer));
    const Steps steps = steps_to_report(game, viewer, request.report);
    files.add(stem, extension_of(format),
              write_document(report_for(game, viewer, steps, request.report), format));
    if (!request.with_map_files) continue;
    if (const std::optional<Picture> map = map_picture(session, viewer, steps))
      files.add(stem, "svg", map->svg);
  }
}

}  // namespace

Response<Document> report(Context& context, const Visit& visit, const ReportRequest& request) {
  const bool is_for_a_side =
      known_viewer(visit.reader).is_side() || std::holds_alternative<SideName>(visit.reader);
  const bool moves_mark = request.only_new && is_for_a_side && !request.dry_run;
  return transact(context, visit, moves_mark ? Access::write : Access::read, [&](Transaction& transaction) {
    const Steps steps = steps_to_report(transaction.game(), transaction.viewer(), request);
    Document document = report_for(transaction.game(), transaction.viewer(), steps, request);
    if (moves_mark && transaction.viewer().is_side()) {
      transaction.game().mark_reported_to(mark_of(transaction.viewer()));
      transaction.commit();
    }
    return document;
  });
}

Response<WrittenFiles> write_reports(Context& context, const Visit& visit, const BatchRequest& request) {
  return transact(context, visit, Access::write, [&](Transaction& transaction) {
    FileBatch files(request.folder);
    add_reports(files, transaction.game(), request);
    WrittenFiles written{files.write()};
    transaction.game().mark_reported();
    for (const SideId side : transaction.session().state().sides())
      transaction.game().mark_reported_to(mark_of(side));
    transaction.commit();
    return written;
  });
}

Response<Picture> draw_map(Context& context, const Visit& visit, const MapRequest& request) {
  return transact(context, visit, Access::read, [&](Transaction& transaction) {
    require_reached(transaction.session(), request.turn);
    Session session = request.turn ? transaction.game().at_turn(*request.turn) : transaction.session();
    Steps steps =
        request.turn ? transaction.game().history(*request.turn - 1) : recent_steps(transaction.game());
    if (request.turn) std::erase_if(steps, [&](const Step& step) { return step.turn >= *request.turn; });
    std::optional<Picture> map = games::under_rules(
        session.program(), [&] { return map_picture(session, transaction.viewer(), steps); });
    if (!map) throw Error("this campaign has no places to draw", "Declare them with `map places for …`.");
    return std::move(*map);
  });
}

Response<Document> tell_chronicle(Context& context, const Visit& visit, const ChronicleRequest& request) {
  return transact(context, visit, Access::read, [&](Transaction& transaction) {
    return chronicle(transaction.game(), transaction.viewer(), has_pictures(request.format));
  });
}

}  // namespace muster::service
