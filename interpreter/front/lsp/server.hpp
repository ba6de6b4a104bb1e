// A language server for rules files and their data. This is the folder's only public header.
#pragma once

#include <string>

namespace muster {

/// Speaks the Language Server Protocol on standard input and output, until told to exit or the input ends.
/// True if it was shut down first, as the protocol asks. `library` is the folder of bundled campaigns.
bool serve_language(const std::string& library);

}  // namespace muster
