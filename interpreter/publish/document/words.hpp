// Small pieces of plain text and their escaping, shared by this folder's writers.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "support/text.hpp"

namespace muster {

/// The parts between separators, without the empty ones.
std::vector<std::string> split_at(std::string_view text, char separator);
/// "1 turn", "2 turns"
std::string counted(std::int64_t number, std::string_view noun);

/// With a capital and a full stop. Empty stays empty.
std::string as_sentence(std::string text);
/// “text”
std::string in_quotation_marks(const std::string& text);
/// Whether the name stands in the text as whole words.
bool mentions(std::string_view text, std::string_view name);
/// Both, with a space between them unless one is empty.
std::string after_lead(const std::string& lead, const std::string& text);

/// With no line ends or control characters.
std::string on_one_line(std::string_view text);
/// Lines of at most `columns`, broken at spaces. A longer word has a line to itself.
std::vector<std::string> wrapped(std::string_view text, std::size_t columns);

/// Safe as the content or a quoted attribute of an HTML or SVG element.
std::string markup_escaped(std::string_view text);

}  // namespace muster
