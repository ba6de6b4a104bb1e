#include "compile/load/map_files.hpp"

#include "atlas/drawing.hpp"
#include "support/base64.hpp"

namespace muster {

bool is_fitting(ast::MapFile declaration, Diagnostics& diagnostics) {
  const std::string& word = declaration.name();
  const Node& file = declaration.file();
  const auto insist = [&](bool fits, const char* message, const char* hint) {
    if (!fits) diagnostics.error(file.span, message, hint);
    return fits;
  };
  if (word == "picture")
    return insist(atlas::is_picture_file(file.text), "a picture is a .png or a .jpg file",
                  "Open it in a picture editor, and save it as one of those.");
  if (word == "outlines")
    return insist(atlas::is_drawing_file(file.text), "outlines come in an .svg or a .geojson file",
                  "For a scan or a photograph, write `map picture`.");
  if (word == "coast")
    return insist(atlas::is_geojson_file(file.text), "a coast comes in a .geojson file",
                  "For a drawing with a shape for each land, write `map outlines`.");
  diagnostics.error(declaration.name_span(), "a map has no file called its " + word,
                    "Write `map picture`, `map outlines` or `map coast`.");
  return false;
}

void try_map_file(ast::MapFile declaration, const std::string& text) {
  if (declaration.name() == "picture") picture_in(text);
  if (declaration.name() == "outlines") atlas::read_outlines(declaration.file().text, text);
  if (declaration.name() == "coast") atlas::read_coast(text);
}

atlas::Bitmap picture_in(std::string_view text) {
  return atlas::read_picture(from_base64(text).value_or(""));
}

}  // namespace muster
