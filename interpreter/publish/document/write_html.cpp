// One HTML file that needs nothing else. On a phone a wide table becomes a card for each row, and a
// large picture fits the screen until the reader enlarges it; neither takes a script.
#include <fmt/format.h>

#include <algorithm>

#include "publish/document/document.hpp"
#include "publish/document/words.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

constexpr std::string_view page_style = R"(
:root{color-scheme:light dark;--paper:#fdfcf8;--ink:#24211c;--faint:#6b6457;--rule:#ddd6c6;--panel:#f4f0e5;--accent:#8a2f1d}
@media screen and (prefers-color-scheme:dark){:root{--paper:#1c1b19;--ink:#e9e4d8;--faint:#a59d8c;--rule:#403c34;--panel:#282622;--accent:#eba084}}
*{box-sizing:border-box}
body{margin:0 auto;max-width:64rem;padding:1.5rem 1rem 3rem;background:var(--paper);color:var(--ink);
font:1rem/1.45 system-ui,"Segoe UI",Roboto,"Liberation Sans",Arial,sans-serif;overflow-wrap:break-word;-webkit-text-size-adjust:100%}
h1,h2,h3{font-family:Charter,Georgia,"Liberation Serif",serif;line-height:1.2;break-after:avoid}
h1{margin:0;font-size:clamp(1.6rem,6vw,2.4rem)}
h2{margin:2.2rem 0 .7rem;padding-bottom:.25rem;border-bottom:1px solid var(--rule);color:var(--accent);font-size:1.5rem}
h3{margin:1.5rem 0 .3rem;font-size:1.2rem}
h4,caption{margin:.9rem 0 .2rem;font-size:.95rem;font-weight:600;text-align:left;break-after:avoid}
header{padding-bottom:.8rem;border-bottom:3px double var(--accent)}
header p{margin:.3rem 0 0;color:var(--faint);font-size:1.1rem}
nav{display:flex;flex-wrap:wrap;gap:.4rem;margin-top:.9rem;font-size:.9rem}
nav a{padding:.25rem .7rem;border-radius:1rem;background:var(--panel);color:var(--accent);text-decoration:none;max-width:100%}
p,ul{margin:.5rem 0;max-width:48rem}p,li,td{white-space:pre-line}ul{padding-left:1.2rem}li{margin:.15rem 0}
.aside,figcaption,figure label{color:var(--faint);font-size:.85rem}
.table{margin:.6rem 0 1.1rem;overflow-x:auto}
table{min-width:min(100%,24rem);border-collapse:collapse;font-size:.92rem;font-variant-numeric:tabular-nums}
th,td{padding:.3rem .55rem;text-align:left;vertical-align:top}
th{border-bottom:2px solid var(--rule);color:var(--faint);font-size:.82rem;vertical-align:bottom}
td{border-bottom:1px solid var(--rule)}tbody tr:nth-child(even){background:var(--panel)}tr{break-inside:avoid}
.n{text-align:right}.prose{min-width:11em}
.paired{display:inline-block;width:min(100%,20rem);margin-right:1.5rem;vertical-align:top}
pre{margin:.5rem 0;padding:.7rem .9rem;border-left:3px solid var(--accent);background:var(--panel);white-space:pre-wrap;
font:.88rem/1.5 ui-monospace,Menlo,Consolas,"Liberation Mono",monospace;-webkit-user-select:all;user-select:all}
figure{margin:1rem 0;break-inside:avoid}figure div{overflow:auto}
figure div svg{display:block;width:100%;max-width:calc(var(--width)*1.25);height:auto}
figure label{display:inline-block;padding:.5rem 1rem .5rem 0}figure .whole,figure>svg{display:none}
figure:has(.large :checked) div{max-height:85vh}figure:has(.large :checked) div svg{width:var(--width)}
@media screen and (min-width:50rem){.modest label{display:none}}
@media screen and (min-width:68rem){figure.broad{--span:min(100vw - 4rem,max(var(--width),100%));width:var(--span);margin-left:calc(50% - var(--span)/2)}}
@media screen and (max-width:40rem){
.home .whole{display:inline-block}.home>svg{display:block;width:100%;height:auto}
.home:not(:has(:checked)) div{height:min(var(--height)*.9,440px);overflow:hidden}
.home:not(:has(:checked)) div svg{width:calc(var(--width)*.9);
margin:clamp(min(440px - var(--height)*.9,0px),220px - var(--y)*.9,0px) 0 0 clamp(min(100% - var(--width)*.9,0px),50% - var(--x)*.9,0px)}
th,td{padding:.3rem .35rem}nav{flex-wrap:nowrap;overflow-x:auto;white-space:nowrap}nav a{flex:none}
.wide,.wide caption,.wide tbody{display:block}.wide thead,.wide td:empty{display:none}
.wide tr{display:flex;flex-wrap:wrap;gap:0 .9rem;padding:.4rem .5rem;border-bottom:1px solid var(--rule)}
.wide td{min-width:0;padding:0;border:0;text-align:left}
.wide td:first-child{flex-basis:100%;font-weight:600}
.wide td[data-is]::before{content:attr(data-is) " ";color:var(--faint);font-size:.82rem}}
@page{margin:15mm}@page turned{size:landscape;margin:8mm}
@media print{.page{break-before:page}pre{break-inside:avoid}html{font-size:10pt}body{max-width:none;padding:0;background:none;line-height:1.3}
p,ul{margin:.35rem 0;max-width:none}th,td{padding:.15rem .5rem}h2{margin-top:1.5rem}pre{padding:.3rem .7rem}nav,figure label{display:none}
.table,figure div{overflow:visible!important;max-height:none!important}figure div svg{width:100%!important;max-height:175mm}
.turned,h2:has(+.turned){page:turned;margin:0}.turned div svg{max-height:180mm}
p{orphans:2;widows:2}p:has(+pre),p:has(+.table),pre:has(+.aside),thead{break-after:avoid}
.short{break-inside:avoid}.keyed td:first-child{white-space:nowrap}.long{columns:2;column-gap:8mm}.long table{width:100%}}
)";

constexpr std::string_view compact_style = R"(@page{margin:9mm}
@media print{html{font-size:7.6pt}body{line-height:1.2}main{columns:2;column-gap:5mm}
header{display:flex;gap:1rem;align-items:baseline;margin-bottom:.3rem;padding-bottom:.2rem}h1{font-size:1.6rem}
h2{margin:.6rem 0 .2rem;padding:0;font-size:1.25rem}h4,caption{margin:.2rem 0 0}p,ul,.table{margin:.2rem 0}li{margin:0}
table{width:100%}.long{columns:auto}th,td{padding:.06rem .3rem}}
)";

constexpr std::size_t phone_columns = 46;
constexpr int desk_pixels = 770;
constexpr std::size_t fewest_sections_to_list = 4;

/// Whether its rows would be squeezed out of shape on a phone.
bool is_wide(const Table& table) {
  constexpr std::size_t comfortable = 16;
  std::size_t total = 0;
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    std::size_t width = 0;
    for (const std::string& word : wrapped(table.columns[i], 1)) width = std::max(width, display_width(word));
    for (const auto& row : table.rows) {
      if (i < row.size()) width = std::max(width, std::min(display_width(row[i]), comfortable));
    }
    total += width + 1;
  }
  return total > phone_columns;
}

/// How it is best broken across printed pages and columns.
std::string print_classes(const Table& table) {
  constexpr std::size_t short_rows = 10;
  constexpr std::size_t long_rows = 24;
  constexpr std::size_t key_width = 20;
  constexpr std::size_t half_page = 50;
  std::size_t first = 0;
  std::size_t whole = display_width(join(table.columns, "  "));
  for (const auto& row : table.rows) {
    first = std::max(first, row.empty() ? 0 : display_width(row.front()));
    whole = std::max(whole, display_width(join(row, "  ")));
  }
  const bool is_slight = table.columns.empty() && !table.caption.empty() && whole <= half_page;
  return std::string(is_slight ? " paired" : "") + (table.rows.size() <= short_rows ? " short" : "") +
         (first <= key_width ? " keyed" : "") +
         (table.rows.size() >= long_rows && whole <= half_page ? " long" : "");
}

std::string html_table(const Table& table) {
  constexpr std::size_t prose_width = 40;
  const bool wide = is_wide(table);
  std::vector<std::string> attributes;
  std::string head;
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    const std::string name = markup_escaped(table.columns[i]);
    const bool is_prose = std::ranges::any_of(
        table.rows, [&](const auto& row) { return i < row.size() && row[i].size() > prose_width; });
    attributes.emplace_back(is_numeric(table, i) ? " class=\"n\""
                                                 : (is_prose && wide ? " class=\"prose\"" : ""));
    head += fmt::format("<th scope=\"col\"{}>{}</th>", attributes.back(), name);
    if (wide && (i > 0 || is_numeric(table, i))) attributes.back() += " data-is=\"" + name + "\"";
  }
  std::string html =
      fmt::format("<div class=\"table{}\"><table{}>", print_classes(table), wide ? " class=\"wide\"" : "");
  if (!table.caption.empty()) html += "<caption>" + markup_escaped(table.caption) + "</caption>";
  if (!head.empty()) html += "<thead><tr>" + head + "</tr></thead>";
  html += "<tbody>\n";
  for (const auto& row : table.rows) {
    html += "<tr>";
    for (std::size_t i = 0; i < row.size(); ++i) {
      html +=
          fmt::format("<td{}>{}</td>", i < attributes.size() ? attributes[i] : "", markup_escaped(row[i]));
    }
    html += "</tr>\n";
  }
  return html + "</tbody></table></div>\n";
}

struct HtmlWriter {
  std::vector<std::string> links;

  std::string operator()(const Heading& heading) {
    const std::string text = markup_escaped(heading.text);
    if (heading.level > 1) return fmt::format("<h{0}>{1}</h{0}>\n", heading.level + 1, text);
    links.push_back(fmt::format("<a href=\"#s{}\">{}</a>", links.size() + 1, text));
    return fmt::format("<h2 id=\"s{}\"{}>{}</h2>\n", links.size(), heading.new_page ? " class=\"page\"" : "",
                       text);
  }
  std::string operator()(const Paragraph& paragraph) const {
    const std::string lead =
        paragraph.lead.empty() ? "" : "<strong>" + markup_escaped(paragraph.lead) + "</strong>";
    return fmt::format("<p{}>{}</p>\n", paragraph.aside ? " class=\"aside\"" : "",
                       after_lead(lead, markup_escaped(paragraph.text)));
  }
  std::string operator()(const Bullets& bullets) const {
    std::string html = "<ul>\n";
    for (const std::string& item : bullets.items) html += "<li>" + markup_escaped(item) + "</li>\n";
    return html + "</ul>\n";
  }
  std::string operator()(const Table& table) const { return html_table(table); }
  std::string operator()(const Verbatim& verbatim) const {
    return "<pre>" + markup_escaped(verbatim.text) + "</pre>\n";
  }
  std::string operator()(const Picture& picture) const {
    const std::string caption =
        picture.caption.empty() ? "" : "<figcaption>" + markup_escaped(picture.caption) + "</figcaption>";
    const Spot home = picture.home.value_or(Spot{});
    return fmt::format(
        R"(<figure class="{}{}{}" style="--width:{}px;--height:{}px;--x:{:.0f}px;--y:{:.0f}px">)"
        R"(<label class="whole"><input type="checkbox"> Whole map</label>)"
        R"(<label class="large"><input type="checkbox"> Enlarge</label><div>{}</div>{}{}</figure>)"
        "\n",
        picture.width <= desk_pixels ? "modest" : "broad", picture.home ? " home" : "",
        picture.has_own_page ? " turned" : "", picture.width, picture.height, home.x, home.y, picture.svg,
        picture.narrow_key, caption);
  }
};

}  // namespace

std::string write_html(const Document& document) {
  HtmlWriter writer;
  std::string body;
  for (const Block& block : document.blocks) body += std::visit(writer, block);
  const std::string subtitle =
      document.subtitle.empty() ? "" : "<p>" + markup_escaped(document.subtitle) + "</p>";
  const std::string contents =
      writer.links.size() < fewest_sections_to_list ? "" : "<nav>" + join(writer.links, "\n") + "</nav>\n";
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>{0}</title>
<style>{1}{5}</style>
</head>
<body>
<header><h1>{0}</h1>{2}</header>
{3}<main>
{4}</main>
</body>
</html>
)",
                     markup_escaped(document.title), page_style, subtitle, contents, body,
                     document.compact ? compact_style : "");
}

}  // namespace muster
