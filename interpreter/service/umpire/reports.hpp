// What is sent out from a game: reports, maps and the chronicle.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "publish/document/document.hpp"
#include "service/context.hpp"
#include "service/response.hpp"
#include "service/visit.hpp"

namespace muster::service {

/// Its news begins with the last turn in which orders were taken, unless one of these says otherwise.
struct ReportRequest {
  bool only_new = false;     ///< from where the side's last such report, or the last batch, ended
  std::optional<int> since;  ///< from this turn; 0 is the setup
  bool catch_up = false;     ///< for a newcomer: the campaign in brief, and the headlines of the whole game
  Format format = Format::text;
  bool dry_run = false;  ///< the next report with `only_new` begins where this one does
};

Response<Document> report(Context& context, const Visit& visit, const ReportRequest& request);

struct BatchRequest {
  ReportRequest report;
  std::string folder;
  bool with_map_files = false;
};

struct WrittenFiles {
  std::vector<std::string> paths;
};

/// Writes each side's report and the public one, never the umpire's, and notes in the game how far they
/// reach.
Response<WrittenFiles> write_reports(Context& context, const Visit& visit, const BatchRequest& request);

struct MapRequest {
  std::optional<int> turn;  ///< as that was about to begin
};

Response<Picture> draw_map(Context& context, const Visit& visit, const MapRequest& request);

struct ChronicleRequest {
  Format format = Format::text;
};

Response<Document> tell_chronicle(Context& context, const Visit& visit, const ChronicleRequest& request);

}  // namespace muster::service
