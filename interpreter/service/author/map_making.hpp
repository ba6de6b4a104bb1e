// Help with bringing a club's own map into a campaign.
#pragma once

#include <string>

#include "publish/document/document.hpp"
#include "service/response.hpp"

namespace muster::service {

/// The outlines of an SVG or GeoJSON file that touch, under the headings "from" and "to".
Response<Table> propose_borders(const std::string& drawing);

struct PointsRequest {
  std::string picture;
  std::string places;  ///< a CSV file, or empty
};

/// What the page for clicking points needs, as JSON: the picture, and the table to fill in.
Response<std::string> points_to_click(const PointsRequest& request);

}  // namespace muster::service
