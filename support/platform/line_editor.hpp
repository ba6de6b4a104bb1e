// Reads lines from a terminal, with editing, completion and a history that is never written to a file.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace muster::platform {

class LineEditor {
 public:
  /// What the Tab key does. With neither part, it rings the bell.
  struct Completion {
    std::string line;     ///< replaces what is before the cursor
    std::string choices;  ///< or is shown above the line, as whole lines of text
  };
  using Completer = std::function<Completion(const std::string& typed)>;

  /// Standard input and output must both be terminals.
  explicit LineEditor(Completer completer);
  ~LineEditor();
  LineEditor(const LineEditor&) = delete;
  LineEditor& operator=(const LineEditor&) = delete;

  /// Nothing at the end of the input.
  std::optional<std::string> read(const std::string& prompt);
  /// Adds a line to the history.
  void remember(const std::string& line);

 private:
  class Editor;
  std::unique_ptr<Editor> editor_;
};

}  // namespace muster::platform
