// Reads the desk's lines: on a terminal with editing, history and completion, and from a pipe
// with each line echoed after its prompt. History is never written to a file, because it holds secrets.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "front/cli/console.hpp"
#include "support/platform/line_editor.hpp"

namespace muster {

class LineEditor {
 public:
  /// Gives the whole lines that what is typed could become.
  using Completer = std::function<std::vector<std::string>(const std::string& typed)>;

  LineEditor(Console& console, Completer completer);

  /// Nothing at the end of the input.
  std::optional<std::string> read(const std::string& prompt);

 private:
  Console& console_;
  std::optional<platform::LineEditor> terminal_;
};

}  // namespace muster
