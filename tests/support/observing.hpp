// All that one reader can be shown of a game, as a single text to compare.
#pragma once

#include <string>
#include <vector>

#include "game/sheets/usage.hpp"
#include "game/transcript/writer.hpp"
#include "publish/report/briefing.hpp"
#include "publish/report/digest.hpp"
#include "publish/report/report.hpp"
#include "publish/view/accounts.hpp"
#include "publish/view/overview.hpp"

namespace muster {

/// `probes` are lines for a side to try on a sheet, whose refusals and hints it then reads.
inline std::string observe(Session session, const Steps& steps, Viewer viewer,
                           const std::vector<std::string>& probes = {}) {
  State& state = session.state();
  games::TranscriptWriter transcript(session.config(), {}, viewer);
  std::vector<Event> events;
  for (const Step& step : steps) {
    transcript.add(step, session);
    events.insert(events.end(), step.events.begin(), step.events.end());
  }
  std::string all = transcript.finish(session);
  for (const Event& event : events) all += includes(event.audience, viewer) ? event.rule.to(viewer) : "";

  Document document = game_report(session, steps, {viewer});
  document.add_all(world_tables(state, viewer));
  document.add(ledger_table(events, viewer));
  all += write_document(document, Format::text);
  all += write_chat(chat_digest(session, steps, {viewer}));
  if (const auto briefing = viewer == the_umpire ? std::nullopt : sides_briefing(session, viewer))
    all += write_text(*briefing);
  if (const std::optional<Picture> map = map_picture(session, viewer, steps)) all += map->svg;
  if (!viewer.is_side() || session.over()) return all;

  for (const Request* request : session.waiting()) {
    if (request->side != viewer) continue;
    all += request->prompt + '\n';
    for (const std::string& line : reply_help(state, *request)) all += line + '\n';
  }
  for (const std::string& probe : probes) {
    for (const SheetLine& line : session.check_sheet(viewer.side(), probe).sheet.lines)
      all += line.understood + ": " + line.remark + line.warning() + '\n';
  }
  return all;
}

}  // namespace muster
