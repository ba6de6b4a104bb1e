// The bullets, numbers, emphasis and fences that people put round a line.
#pragma once

#include <string>
#include <string_view>

namespace muster::sheets {

/// Without them, a comment after " # ", or a final full stop.
std::string undecorated(std::string line);

/// Without the ``` of a code block, at either end. Nothing is left of a fence that only names a language.
std::string_view unfenced(std::string_view line);

/// A comment, or a line of dashes.
bool is_comment(std::string_view line);

/// Whether it begins with a mark that some people use for a comment, or is struck out.
bool is_struck_out(std::string_view line);

}  // namespace muster::sheets
