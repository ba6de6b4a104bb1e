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
constexpr std::size_t least_for_a_thread = 16 << 10;
constexpr std::size_t most_bytes_ahead = 1 << 20;

void move_to_file(Node& node, std::uint32_t file) {
  for (Span* span : {&node.span, &node.text_span}) {
    if (span->file != 0) span->file = file;
  }
  for (Node& child : children_of(node)) move_to_file(child, file);
  for (Node& note : node.notes) move_to_file(note, file);
}

/// Whatever goes wrong is left for the second parse to report.
std::optional<Node> faultless_tree(const std::string& text) try {
  Sources sources;
  Diagnostics diagnostics;
  Node tree = parse_file(sources, sources.add("", text), diagnostics);
  return diagnostics.sorted().empty() ? std::optional(std::move(tree)) : std::nullopt;
} catch (const std::exception&) {
  return std::nullopt;
}

}  // namespace

std::vector<std::string> likely_uses(std::string_view text) {
  constexpr std::string_view opening = "\nuse \"";
  constexpr std::size_t most_uses = 100;
  std::vector<std::string> names;
  for (std::size_t at = text.find(opening); at != std::string_view::npos && names.size() < most_uses;
       at = text.find(opening, at)) {
    at += opening.size();
    names.emplace_back(text.substr(at, text.find_first_of("\"\n", at) - at));
  }
  return names;
}

ParseAhead::~ParseAhead() {
  const std::scoped_lock lock(mutex_);
  is_closing_ = true;
  progress_.notify_all();
}

bool ParseAhead::expect(std::string text) {
  const std::scoped_lock lock(mutex_);
  bytes_ += text.size();
  if (bytes_ > most_bytes_ahead) return false;
  jobs_.push_back({std::move(text)});
  progress_.notify_all();
  try {
    if (bytes_ >= least_for_a_thread && !worker_.is_busy() && platform::core_count() > 1)
      worker_.start([this] { work(); });
  } catch (const std::system_error&) {
    return false;  // with no thread to be had, `parse` does it all
  }
  return true;
}

// From the far end, so that it and the loader meet in the middle and seldom wait for each other.
void ParseAhead::work() {
  std::unique_lock lock(mutex_);
  while (!is_closing_) {
    const auto job = std::ranges::find(jobs_.rbegin(), jobs_.rend(), Job::Stage::waiting, &Job::stage);
    if (job == jobs_.rend()) {
      progress_.wait(lock);
      continue;
    }
    Job& chosen = *job;
    chosen.stage = Job::Stage::begun;
    lock.unlock();
    std::optional<Node> tree = faultless_tree(chosen.text);
    lock.lock();
    chosen.tree = std::move(tree);
    chosen.stage = Job::Stage::done;
    progress_.notify_all();
  }
}

std::optional<Node> ParseAhead::take(const std::string& text) {
  std::unique_lock lock(mutex_);
  const auto job = std::ranges::find(jobs_, text, &Job::text);
  if (job == jobs_.end()) return std::nullopt;
  progress_.wait(lock, [&] { return job->stage != Job::Stage::begun; });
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
