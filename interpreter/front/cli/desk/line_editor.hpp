// Reads the desk's lines: on a terminal with editing, history and completion, and from a pipe
// with each line echoed after its prompt. History is never written to a file, because it holds secrets.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "support/platform/line_editor.hpp"

namespace muster {

class LineEditor {
 public:
  /// Gives the whole lines that what is typed could become.
  using Completer = std::function<std::vector<std::string>(const std::string& typed)>;

  explicit LineEditor(Completer completer);

  /// Nothing at the end of the input.
  std::optional<std::string> read(const std::string& prompt);

 private:
  std::optional<platform::LineEditor> terminal_;
};

}  // namespace muster
