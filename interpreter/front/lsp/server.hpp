// A language server for rules files and their data. This is the folder's only public header.
#pragma once

#include <iosfwd>
#include <string>

namespace muster {

/// Speaks the Language Server Protocol until told to exit or the input ends. True if it was shut
/// down first, as the protocol asks. `library` is the folder of bundled campaigns.
bool serve_language(std::istream& in, std::ostream& out, const std::string& library);

}  // namespace muster
