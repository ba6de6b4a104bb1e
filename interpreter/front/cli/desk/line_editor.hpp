// Reads the desk's lines: on a terminal through libedit, with history and completion, and from a pipe
// with each line echoed after its prompt. History is never written to a file, because it holds secrets.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace muster {

class LineEditor {
 public:
  /// Gives the whole lines that what is typed could become.
  using Completer = std::function<std::vector<std::string>(const std::string& typed)>;

  explicit LineEditor(Completer completer);
  ~LineEditor();
  LineEditor(const LineEditor&) = delete;
  LineEditor& operator=(const LineEditor&) = delete;

  /// Nothing at the end of the input.
  std::optional<std::string> read(const std::string& prompt);

 private:
  class Terminal;
  std::unique_ptr<Terminal> terminal_;
};

}  // namespace muster
