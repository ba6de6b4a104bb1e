// HTML respelt where libxml2 would not read it as a browser does.
#pragma once

#include <string>
#include <string_view>

namespace muster::mail {

/// From UTF-8 to ASCII, so that no <meta> can have it decoded a second time.
std::string html_for_libxml(std::string_view html);

}  // namespace muster::mail
