// Pictures for where an SVG will not do, as in a chat.
#pragma once

#include <string>

#include "publish/document/document.hpp"

namespace muster::service {

/// Throws an Error that names the converter, if that is not installed.
std::string png_of(const Picture& picture);

}  // namespace muster::service
