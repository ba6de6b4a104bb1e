#include "publish/document/cards.hpp"

#include <fmt/core.h>

#include <qrcodegen.hpp>

#include "publish/document/words.hpp"

namespace muster {

std::string qr_code(const std::string& text) {
  constexpr int quiet_zone = 4;
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
  std::string squares;
  for (int y = 0; y < code.getSize(); ++y) {
    for (int x = 0; x < code.getSize(); ++x) {
      if (code.getModule(x, y)) squares += fmt::format("M{} {}h1v1h-1z", x + quiet_zone, y + quiet_zone);
    }
  }
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {0}" role="img" aria-label="QR code" )"
      R"(shape-rendering="crispEdges"><rect width="{0}" height="{0}" fill="#fff"/><path d="{1}"/></svg>)",
      code.getSize() + 2 * quiet_zone, squares);
}

std::string write_cards(const std::string& title, const std::vector<LinkCard>& cards) {
  std::string body;
  for (const LinkCard& card : cards) {
    body += fmt::format("<section><p>{0}</p><h2>{1}</h2>{2}<p>{3}</p><a href=\"{4}\">{4}</a></section>\n",
                        markup_escaped(title), markup_escaped(card.heading), qr_code(card.url),
                        markup_escaped(card.remark), markup_escaped(card.url));
  }
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{}: links</title>
<style>
body{{margin:0;background:#fff;color:#000;font:9pt/1.3 system-ui,"Liberation Sans",sans-serif}}
section{{display:inline-block;box-sizing:border-box;width:62mm;min-height:86mm;padding:4mm;border:1px dashed #888;
text-align:center;vertical-align:top;overflow-wrap:anywhere;break-inside:avoid}}
h2{{margin:1mm 0;font:bold 13pt Georgia,"Liberation Serif",serif}}p{{margin:0 0 1mm}}
svg{{width:44mm}}a{{color:#000;font-size:7pt;text-decoration:none}}
@page{{margin:10mm}}
</style>
</head>
<body>
{}</body>
</html>
)",
                     markup_escaped(title), body);
}

}  // namespace muster
