#include "service/umpire/reports.hpp"

#include <fmt/core.h>

#include <set>

#include "game/play/failures.hpp"
#include "publish/report/order_forms.hpp"
#include "publish/report/report.hpp"
#include "service/internal/post/deadlines.hpp"
#include "service/internal/transaction.hpp"
#include "support/text.hpp"
#include "support/user_files.hpp"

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

Document report_for(Game& game, Viewer viewer, const ReportRequest& request) {
  return game_report(game.session(), steps_to_report(game, viewer, request),
                     {viewer, has_pictures(request.format), request.catch_up, deadline_text(game)});
}

/// Letters and digits only, and unlike any name taken, even where case is ignored.
std::string report_file_stem(const std::string& name, std::set<std::string>& taken) {
  constexpr std::size_t longest = 40;
  std::u32string kept;
  for (const char32_t c : to_code_points(name)) {
    const bool is_plain = is_letter(c) || (c >= U'0' && c <= U'9');
    if (kept.size() < longest && (is_plain || (!kept.empty() && kept.back() != U'-')))
      kept += is_plain ? c : U'-';
  }
  if (kept.ends_with(U'-')) kept.pop_back();
  const std::string stem = kept.empty() ? "side" : to_utf8(kept);
  std::string unique = stem;
  for (int number = 2; !taken.insert(fold_text(unique)).second; ++number)
    unique = fmt::format("{}-{}", stem, number);
  return unique;
}

/// Each file's path and bytes.
std::vector<std::pair<std::string, std::string>> batch_files(Game& game, const BatchRequest& request) {
  Session& session = game.session();
  const Format format = request.report.format;
  std::vector<std::pair<std::string, std::string>> files;
  std::set<std::string> taken{"public"};
  for (const Viewer viewer : session.state().readers()) {
    const std::string stem =
        viewer == the_public ? "public" : report_file_stem(session.side_name(viewer), taken);
    const std::string path = (platform::Path(request.folder) / stem).string();
    files.emplace_back(fmt::format("{}.{}", path, extension_of(format)),
                       write_document(report_for(game, viewer, request.report), format));
    if (!request.with_map_files) continue;
    if (const std::optional<Picture> map = map_picture(session, viewer))
      files.emplace_back(path + ".svg", map->svg);
  }
  return files;
}

std::vector<const Request*> questions_to_brief(Session& session, Viewer viewer,
                                               const BriefingRequest& request) {
  std::vector<const Request*> questions = session.waiting();
  try {
    if (request.request) questions = {&session.find_request(*request.request)};
  } catch (const GameError&) {
    // To anyone else, another's request must look the same as none.
    if (viewer == the_umpire) throw;
    return {};
  }
  const bool may_be_anyones = request.request && viewer == the_umpire;
  std::erase_if(questions, [&](const Request* each) {
    return each->type != RequestType::answer || (each->side != viewer && !may_be_anyones);
  });
  return questions;
}

}  // namespace

Response<Document> report(Context& context, const Visit& visit, const ReportRequest& request) {
  const bool is_for_a_side =
      known_viewer(visit.reader).is_side() || std::holds_alternative<SideName>(visit.reader);
  const bool moves_mark = request.only_new && is_for_a_side && !request.dry_run;
  return transact(context, visit, moves_mark ? Access::write : Access::read, [&](Transaction& transaction) {
    Document document = report_for(transaction.game(), transaction.viewer(), request);
    if (moves_mark && transaction.viewer().is_side()) {
      transaction.game().mark_reported_to(mark_of(transaction.viewer()));
      transaction.commit();
    }
    return document;
  });
}

Response<WrittenFiles> write_reports(Context& context, const Visit& visit, const BatchRequest& request) {
  return transact(context, visit, Access::write, [&](Transaction& transaction) {
    // All are made and checked before any is written, so that a failure leaves no half batch.
    const auto files = batch_files(transaction.game(), request);
    WrittenFiles written;
    for (const auto& file : files) check_output_path(written.paths.emplace_back(file.first));
    for (const auto& [path, bytes] : files) write_user_file(path, bytes);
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
    std::optional<Picture> map =
        games::under_rules(session.program(), [&] { return map_picture(session, transaction.viewer()); });
    if (!map) throw Error("this campaign has no places to draw", "Declare them with `map places for …`.");
    return std::move(*map);
  });
}

Response<Document> brief(Context& context, const Visit& visit, const BriefingRequest& request) {
  return transact(context, visit, Access::read, [&](Transaction& transaction) {
    const auto questions = questions_to_brief(transaction.session(), transaction.viewer(), request);
    if (questions.empty())
      throw Error("there is no such open question to brief anyone on",
                  "`muster status` shows what is awaited.");
    return briefing(transaction.session(), questions);
  });
}

Response<Document> tell_chronicle(Context& context, const Visit& visit, const ChronicleRequest& request) {
  return transact(context, visit, Access::read, [&](Transaction& transaction) {
    return chronicle(transaction.game(), transaction.viewer(), has_pictures(request.format));
  });
}

}  // namespace muster::service
