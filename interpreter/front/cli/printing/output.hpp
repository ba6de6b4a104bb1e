// Results go to standard output, and diagnostics and progress to standard error. Rules and games come from
// strangers, so all text is made safe for a terminal here, and only this file adds colour.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "publish/document/words.hpp"
#include "service/error.hpp"
#include "support/platform/terminal.hpp"

namespace muster {

using platform::is_terminal;
using platform::Stream;

enum class Style : std::uint8_t { plain, bold, faint, good, warning, bad };

/// On a terminal, and never with NO_COLOR.
bool has_colour(Stream stream);

void print(std::string_view text, Style style = Style::plain);
void print_line(std::string_view text = {}, Style style = Style::plain);
/// Columns aligned, those of numbers to the right.
void print_table(const std::vector<std::vector<std::string>>& rows, std::string_view indent = {});
/// Prints a command's whole output, and gives `exit_success`.
int print_result(std::string_view text);

/// Prints a heading only when it differs from the one before.
class Headings {
 public:
  void show(const std::string& heading);

 private:
  std::string last_;
};

// These go to standard error.
void print_note(std::string_view text, Style style = Style::plain);
void print_warning(std::string_view message, std::string_view hint = {});
void print_error(std::string_view message, std::string_view hint = {});
void print_error(const service::Error& error);
/// With `after` following each.
void print_problems(const service::Problems& problems, std::string_view after = {});
/// Rewrites one line of a terminal, and does nothing elsewhere. Empty text clears it.
void print_progress(std::string_view text);

}  // namespace muster
