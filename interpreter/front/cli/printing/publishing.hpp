// Where a document goes and in what format: --format, --json and --out.
#pragma once

#include <string>

#include "front/cli/command.hpp"
#include "publish/document/document.hpp"

namespace muster {

Argument format_option();    ///< --format FORMAT
Argument out_file_option();  ///< --out FILE

/// As asked, or else by the extension of --out, or else `usual`.
Format chosen_format(const Arguments& arguments, Format usual = Format::text);

/// Whether the format can hold maps and charts, which are not worth drawing otherwise.
inline bool has_pictures(Format format) { return format == Format::html || format == Format::json; }

/// Writes a file, which must not be the command's GAME.
void publish_file(const Arguments& arguments, const std::string& path, const std::string& bytes);
/// To --out, or else to standard output.
void publish(const Arguments& arguments, const std::string& bytes);

}  // namespace muster
