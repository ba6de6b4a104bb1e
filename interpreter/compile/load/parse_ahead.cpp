#include "compile/load/parse_ahead.hpp"

#include <algorithm>
#include <exception>
#include <system_error>
#include <utility>

#include "grammar/parser.hpp"
#include "grammar/tree.hpp"

namespace muster {
namespace {

/// Less than this is parsed before a thread could start.
constexpr std::size_t least_for_a_thread = 32 << 10;
constexpr std::size_t most_bytes_ahead = 1 << 20;
/// What looking for a file counts as, so that there is a limit to that too.
constexpr std::size_t bytes_for_a_look = 1 << 10;

void move_to_file(Node& node, std::uint32_t file) {
  for (Span* span : {&node.span, &node.text_span}) {
    if (span->file != 0) span->file = file;
  }
  for (Node& child : children_of(node)) move_to_file(child, file);
  for (Node& note : node.notes) move_to_file(note, file);
}

/// Whatever goes wrong is left for the second parse to report.
std::optional<Node> faultless_tree(std::string_view text) try {
  Sources sources;
  Diagnostics diagnostics;
  Node tree = parse_file(sources, sources.add("", std::string(text)), diagnostics);
  return diagnostics.sorted().empty() ? std::optional(std::move(tree)) : std::nullopt;
} catch (const std::exception&) {
  return std::nullopt;
}

}  // namespace

ParseAhead::~ParseAhead() {
  const std::scoped_lock lock(mutex_);
  is_closing_ = true;
  progress_.notify_all();
}

void ParseAhead::expect_uses(const std::string& name, std::string_view text) try {
  constexpr std::string_view opening = "\nuse \"";
  if (!glanced_at_.insert(name).second) return;
  for (std::size_t at = text.find(opening); at != std::string_view::npos && effort_ < most_bytes_ahead;
       at = text.find(opening, at)) {
    at += opening.size();
    effort_ += bytes_for_a_look;
    expect_first_of(rules_candidates(std::string(text.substr(at, text.find_first_of("\"\n", at) - at)), name),
                    name);
  }
} catch (const Unreadable&) {
  return;  // the loader will say so, in its turn
}

void ParseAhead::expect_first_of(const std::vector<std::string>& candidates, const std::string& from) {
  for (const std::string& name : candidates) {
    if (name == from) continue;
    if (glanced_at_.contains(name)) return;
    std::optional<std::string> found = source_.read(name);
    if (!found) continue;
    const std::string& text = texts_[name] = std::move(*found);
    effort_ += text.size();
    if (effort_ < most_bytes_ahead) queue(text);
    return expect_uses(name, text);
  }
}

std::optional<std::string> ParseAhead::read(const std::string& name) const {
  const auto known = texts_.find(name);
  return known != texts_.end() ? known->second : source_.read(name);
}

void ParseAhead::queue(const std::string& text) try {
  const std::scoped_lock lock(mutex_);
  jobs_.push_back({text});
  progress_.notify_all();
  if (effort_ >= least_for_a_thread && !worker_.is_busy() && platform::core_count() > 1)
    worker_.start([this] { work(); });
} catch (const std::system_error&) {
  return;  // with no thread to be had, `parse` does it all
}

// In the loader's order, so that there are still files to parse while it reads a data file.
void ParseAhead::parse_next_or_wait(std::unique_lock<std::mutex>& lock) {
  const auto next = std::ranges::find(jobs_, Job::Stage::waiting, &Job::stage);
  if (next == jobs_.end()) return progress_.wait(lock);
  Job& job = *next;
  job.stage = Job::Stage::begun;
  lock.unlock();
  std::optional<Node> tree = faultless_tree(job.text);
  lock.lock();
  job.tree = std::move(tree);
  job.stage = Job::Stage::done;
  progress_.notify_all();
}

void ParseAhead::work() {
  std::unique_lock lock(mutex_);
  while (!is_closing_) parse_next_or_wait(lock);
}

std::optional<Node> ParseAhead::take(const std::string& text) {
  std::unique_lock lock(mutex_);
  const auto job = std::ranges::find(jobs_, std::string_view(text), &Job::text);
  if (job == jobs_.end()) return std::nullopt;
  while (job->stage == Job::Stage::begun) parse_next_or_wait(lock);
  job->stage = Job::Stage::done;
  return std::exchange(job->tree, std::nullopt);
}

Node ParseAhead::parse(const Sources& sources, std::uint32_t file, Diagnostics& diagnostics) {
  std::optional<Node> tree = take(sources.file(file).text);
  if (!tree) return parse_file(sources, file, diagnostics);
  move_to_file(*tree, file);
  return std::move(*tree);
}

}  // namespace muster
