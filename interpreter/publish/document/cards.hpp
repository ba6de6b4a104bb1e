// Links as QR codes, for a phone's camera.
#pragma once

#include <string>
#include <vector>

namespace muster {

/// An SVG image.
std::string qr_code(const std::string& text);

struct LinkCard {
  std::string heading;
  std::string remark;
  std::string url;
};

/// A page of HTML to print and cut up.
std::string write_cards(const std::string& title, const std::vector<LinkCard>& cards);

}  // namespace muster
