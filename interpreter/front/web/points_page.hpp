// The page for clicking points on a picture. It is one file, opened from the disk with no server.
#pragma once

#include <string>

namespace muster::web {

/// `json` is from service::points_to_click.
std::string points_page(const std::string& json);

}  // namespace muster::web
