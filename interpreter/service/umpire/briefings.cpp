#include "service/umpire/briefings.hpp"

#include "publish/report/briefing.hpp"
#include "service/internal/file_batch.hpp"
#include "service/internal/transaction.hpp"

namespace muster::service {
namespace {

[[noreturn]] void refuse_briefing() {
  throw Error("there is no such open question to brief anyone on", "`muster status` shows what is awaited.");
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

std::optional<Document> briefing_for(Session& session, Viewer viewer, const BriefingRequest& request) {
  if (viewer != the_umpire && !request.request) return sides_briefing(session, viewer);
  const std::vector<const Request*> questions = questions_to_brief(session, viewer, request);
  if (questions.empty()) return std::nullopt;
  if (!request.shared) return briefing(session, questions);
  std::optional<Document> shared = shared_briefing(session, questions);
  if (!shared) {
    throw Error("the rules brief no side for this, so there is nothing to share",
                "A question to the umpire tells the players with `briefs TEXT to SIDES`.");
  }
  return shared;
}

}  // namespace

Response<Document> brief(Context& context, const Visit& visit, const BriefingRequest& request) {
  return transact(context, visit, Access::read, [&](Transaction& transaction) {
    std::optional<Document> document = briefing_for(transaction.session(), transaction.viewer(), request);
    if (!document) refuse_briefing();
    return std::move(*document);
  });
}

Response<WrittenFiles> write_briefings(Context& context, const Visit& visit, const std::string& folder,
                                       Format format) {
  return transact(context, visit, Access::read, [&](Transaction& transaction) {
    Session& session = transaction.session();
    FileBatch files(folder);
    const auto add = [&](const std::string& stem, const std::optional<Document>& document) {
      if (document) files.add(stem, extension_of(format), write_document(*document, format));
    };
    add(files.stem_for("shared"), shared_briefing(session, session.waiting()));
    for (const SideId side : session.state().sides())
      add(files.stem_for(session.side_name(side)), sides_briefing(session, side));
    WrittenFiles written{files.write()};
    if (written.paths.empty()) refuse_briefing();
    return written;
  });
}

}  // namespace muster::service
