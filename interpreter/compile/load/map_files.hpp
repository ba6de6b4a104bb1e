// What `map coast`, `map picture` and `map outlines` may name.
#pragma once

#include <string>

#include "atlas/picture.hpp"
#include "grammar/ast/turn.hpp"
#include "support/diagnostic.hpp"

namespace muster {

/// Whether its word and its file's extension go together. Reports it if they do not.
bool is_fitting(ast::MapFile declaration, Diagnostics& diagnostics);

/// Reads the whole of a file that fits, only to throw atlas::BadFile if it cannot be drawn.
void try_map_file(ast::MapFile declaration, const std::string& text);

/// From the text that a bundle holds for it. Throws atlas::BadFile.
atlas::Bitmap picture_in(std::string_view text);

}  // namespace muster
