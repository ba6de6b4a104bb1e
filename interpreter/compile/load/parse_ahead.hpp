// Parsing is a third of the time that a command takes, so a second core parses the files that will be wanted.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grammar/syntax.hpp"
#include "support/diagnostic.hpp"
#include "support/platform/process.hpp"

namespace muster {

/// What a file seems to `use`, at a glance.
std::vector<std::string> likely_uses(std::string_view text);

/// It only saves time: `parse` gives just what parse_file would.
class ParseAhead {
 public:
  ParseAhead() = default;
  ~ParseAhead();
  ParseAhead(const ParseAhead&) = delete;
  ParseAhead& operator=(const ParseAhead&) = delete;

  /// Says that a file with this text is likely to be parsed, after those that have been expected so far.
  /// False if that is too much to hold.
  bool expect(std::string text);
  Node parse(const Sources& sources, std::uint32_t file, Diagnostics& diagnostics);

 private:
  struct Job {
    enum class Stage : std::uint8_t { waiting, begun, done };
    std::string text;
    Stage stage = Stage::waiting;
    std::optional<Node> tree;  ///< if it had no mistakes
  };

  void work();
  std::optional<Node> take(const std::string& text);

  std::mutex mutex_;
  std::condition_variable progress_;
  std::deque<Job> jobs_;
  std::size_t bytes_ = 0;
  bool is_closing_ = false;
  platform::Worker worker_;
};

}  // namespace muster
