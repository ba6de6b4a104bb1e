// Parsing is a third of the time that a command takes, so a second core parses the files that will be wanted.
#pragma once

#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "compile/load/file_source.hpp"
#include "grammar/syntax.hpp"
#include "support/diagnostic.hpp"
#include "support/platform/process.hpp"

namespace muster {

/// It only saves time: `read` and `parse` give just what the source and parse_file would.
class ParseAhead {
 public:
  explicit ParseAhead(const FileSource& source) : source_(source) {}
  ~ParseAhead();
  ParseAhead(const ParseAhead&) = delete;
  ParseAhead& operator=(const ParseAhead&) = delete;

  /// Reads what this file seems at a glance to `use`, and what those files do, and begins to parse them.
  void expect_uses(const std::string& name, std::string_view text);
  [[nodiscard]] std::optional<std::string> read(const std::string& name) const;
  Node parse(const Sources& sources, std::uint32_t file, Diagnostics& diagnostics);

 private:
  struct Job {
    enum class Stage : std::uint8_t { waiting, begun, done };
    std::string_view text;
    Stage stage = Stage::waiting;
    std::optional<Node> tree;  ///< if it had no mistakes
  };

  void expect_first_of(const std::vector<std::string>& candidates, const std::string& from);
  void queue(const std::string& text);
  void parse_next_or_wait(std::unique_lock<std::mutex>& lock);
  void work();
  std::optional<Node> take(const std::string& text);

  const FileSource& source_;
  std::set<std::string> glanced_at_;
  std::map<std::string, std::string> texts_;
  std::size_t effort_ = 0;  ///< in bytes

  // Shared with the worker.
  std::mutex mutex_;
  std::condition_variable progress_;
  std::deque<Job> jobs_;
  bool is_closing_ = false;
  platform::Worker worker_;
};

}  // namespace muster
