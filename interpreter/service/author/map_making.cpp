#include "service/author/map_making.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "atlas/error.hpp"
#include "atlas/picture.hpp"
#include "compile/load/csv.hpp"
#include "compile/load/file_source.hpp"
#include "publish/map/survey/traced.hpp"
#include "service/internal/wording.hpp"
#include "service/json/parts.hpp"
#include "support/text.hpp"
#include "support/user_files.hpp"

namespace muster::service {
namespace {

auto unless_bad(const std::string& path, const auto& read) {
  return answering(the_umpire, [&] {
    try {
      return read(read_user_file(path, atlas::max_file_bytes));
    } catch (const atlas::BadFile& fault) {
      throw Error(fmt::format("cannot use {}: {}", path, fault.what()), fault.hint);
    }
  });
}

/// With the names first, and with columns for x and y.
Table places_in(const std::string& path) {
  Table table{.columns = {"Place"}};
  const auto column_for = [&](const std::string& heading) {
    const auto found = std::ranges::find(table.columns, fold_text(heading), fold_text);
    const auto column = static_cast<std::size_t>(found - table.columns.begin());
    if (found == table.columns.end()) table.columns.push_back(heading);
    return column;
  };
  const auto sources = std::make_shared<Sources>();
  Diagnostics diagnostics;
  const Datum places =
      path.empty()
          ? Datum{}
          : read_lone_table(*sources, sources->add(path, decode_text(read_user_file(path, max_file_bytes))),
                            diagnostics);
  if (diagnostics.has_errors()) throw Error(Error::Kind::rules, {diagnostics.sorted(), sources});
  if (!path.empty() && (places.shape != Datum::Shape::map || places.items.empty()))
    throw Error(path + " does not list places",
                "Put a heading in the first row, and then each place's name in the first column.");
  if (!places.key.empty()) table.columns.front() = places.key;
  for (const Datum& place : places.items) {
    std::vector<std::string>& row = table.rows.emplace_back(1, place.key);
    for (const Datum& cell : place.items) {
      row.resize(std::max(row.size(), column_for(cell.key) + 1));
      row[column_for(cell.key)] = cell.text;
    }
  }
  for (const char* axis : {"x", "y"}) column_for(axis);
  for (std::vector<std::string>& row : table.rows) row.resize(table.columns.size());
  return table;
}

}  // namespace

Response<Table> propose_borders(const std::string& drawing) {
  if (!atlas::is_drawing_file(drawing)) throw Error(drawing + " is not an .svg or a .geojson file");
  return unless_bad(drawing, [&](const std::string& bytes) {
    const atlas::Drawing outlines = atlas::read_outlines(drawing, decode_text(bytes));
    Response<Table> response{{.columns = {"from", "to"}, .holds_text = {true, true}}};
    std::set<std::string> lonely;
    for (const atlas::Outline& outline : outlines.outlines) lonely.insert(outline.name);
    for (const auto& [from, to] : neighbours_in(outlines)) {
      response.value.rows.push_back({from, to});
      lonely.erase(from);
      lonely.erase(to);
    }
    for (const std::string& name : lonely)
      response.warnings.push_back({name + " touches nothing", "If it can be reached, add a row for that."});
    return response;
  });
}

Response<std::string> points_to_click(const PointsRequest& request) {
  const atlas::Bitmap picture = unless_bad(request.picture, atlas::read_picture);
  const Table table = answering(the_umpire, [&] { return places_in(request.places); });
  const Json page{
      {"uri", picture.uri},
      {"stored", {picture.stored_size.x, picture.stored_size.y}},
      {"size", {picture.size().x, picture.size().y}},
      {"upright", picture.upright()},
      {"file", request.places.empty() ? "places.csv" : platform::Path(request.places).filename().string()},
      {"columns", table.columns},
      {"rows", table.rows}};
  return {page.dump(-1, ' ', false, Json::error_handler_t::replace)};
}

}  // namespace muster::service
