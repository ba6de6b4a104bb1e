// One small model of a document, and the ways to write it out.
//
// Every string in a document is plain text, perhaps a player's. Only the writers know any markup,
// and each escapes all that it is given; the one exception is Picture::svg, which svg.hpp makes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace muster {

struct Heading {
  std::string text;
  int level = 1;  ///< 1 to 3, under the document's title
  bool new_page = false;
};

struct Paragraph {
  std::string text;
  bool aside = false;  ///< a credit, source or hint, set in smaller type
  std::string lead;    ///< a heading that runs into the text
};

struct Bullets {
  std::vector<std::string> items;
};

/// A column of numbers is set flush right. With no column names, each row is a label and its value.
struct Table {
  std::vector<std::string> columns;
  std::vector<std::vector<std::string>> rows;
  std::string caption;
  std::vector<bool> holds_text;  ///< by column, where it is known: even its digits are no number

  bool operator==(const Table&) const = default;
};

/// Lines to be copied as they stand, such as an order sheet.
struct Verbatim {
  std::string text;
};

/// Where something stands in a picture, in its pixels.
struct Spot {
  int place = 0;  ///< an index into the places of the map that was drawn
  double x = 0;
  double y = 0;
};

/// Only HTML and JSON can hold one; the other formats leave it out.
struct Picture {
  std::string svg;
  std::string caption;
  int width = 0;  ///< in pixels, at the size that it was drawn for
  int height = 0;
  std::vector<Spot> spots;    ///< of a map: where each place is, and then where else it is meant
  std::optional<Spot> home;   ///< of a side's map: the middle of its own lands, where a phone opens
  std::string narrow_key;     ///< with `home`: the legend again, as an SVG that fits a phone
  bool has_own_page = false;  ///< in print, and turned on its side
};

using Block = std::variant<Heading, Paragraph, Bullets, Table, Verbatim, Picture>;
using Blocks = std::vector<Block>;

struct Document {
  std::string title;  ///< may be empty, for a few blocks printed by themselves
  std::string subtitle;
  Blocks blocks;
  bool for_chat = false;  ///< chat programs draw no Markdown tables, so these go in code blocks
  bool compact = false;   ///< printed small and in columns, to be kept at the table

  void add(Block block);
  void add_all(Blocks more);
  /// A heading and its content, or nothing if there is no content.
  void add_section(std::string heading, Blocks content, int level = 1);
};

enum class Format : std::uint8_t { text, markdown, html, json, chat };

/// Whether it can hold maps and charts, which are not worth drawing otherwise.
inline bool has_pictures(Format format) { return format == Format::html || format == Format::json; }

/// By its name or its file extension: "markdown" or "md".
std::optional<Format> format_named(std::string_view name);
/// Without the dot.
std::string_view extension_of(Format format);

/// Each ends with a line end, and holds no control characters.
std::string write_document(const Document& document, Format format);
std::string write_text(const Document& document);
std::string write_markdown(const Document& document);
/// One file that fetches nothing and runs no script.
std::string write_html(const Document& document);
std::string write_json(const Document& document);
/// In the Markdown that Discord has, with no tables or pictures. See chat.hpp.
std::string write_chat(const Document& document);

/// One table by itself, in aligned columns.
std::string write_text(const Table& table);
/// For other programs. A cell that a spreadsheet would take for a formula gets a leading apostrophe.
std::string write_csv(const Table& table);
/// CSV for a spreadsheet to open: it says that it is UTF-8, and keeps text from turning into a number, a
/// date or a formula.
std::string write_spreadsheet(const Table& table, char separator = ',');

/// The table, or nothing if it has no rows.
Blocks unless_empty(Table table);
/// Whether a column has numbers and nothing else but blanks.
bool is_numeric(const Table& table, std::size_t column);
/// Drops the columns that are blank in every row.
Table without_blank_columns(Table table);

}  // namespace muster
