// Text as people save, type and read it. Everything here accepts any bytes and gives valid UTF-8.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace muster {

/// A file's bytes as composed UTF-8 with \n line ends and no byte-order mark or NUL. Reads UTF-8,
/// UTF-16 of either order, and Windows-1252 wherever the bytes are not UTF-8.
std::string decode_text(std::string_view bytes);

/// A key for matching names: lower case, without accents, so "Zürich" and "ZURICH" agree.
std::string fold_text(std::string_view text);

/// In any script, and keeping its accents.
std::string lower_case(std::string_view text);

/// How many terminal columns one line of text takes.
std::size_t display_width(std::string_view text);

/// Replaces control characters (but \n and \t), direction overrides and invalid bytes with U+FFFD.
std::string terminal_safe(std::string_view text);

/// The fewest characters to insert, delete, change or swap with a neighbour to turn `a` into `b`.
std::size_t edit_distance(std::string_view a, std::string_view b);

/// With a capital, if it begins with one of a to z.
std::string capitalised(std::string text);

/// Without the spaces, tabs and line ends around it.
std::string_view trimmed(std::string_view text);

/// Invalid bytes become U+FFFD.
std::u32string to_code_points(std::string_view text);
std::string to_utf8(std::u32string_view code_points);

/// A letter or combining mark of any script.
bool is_letter(char32_t code_point);

/// Split at any of the separators. Text that ends with one has an empty last part.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
/// "a, b and c"
std::string in_a_series(const std::vector<std::string>& parts, std::string_view last = "and");

/// Quoted if need be, for a command line that the user is told to type.
std::string shell_word(const std::string& word);

}  // namespace muster
