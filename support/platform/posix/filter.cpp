#include "support/platform/filter.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>

extern char** environ;  // NOLINT(readability-redundant-declaration): not every system declares it

namespace muster::platform {
namespace {

struct CloseScratch {
  void operator()(std::FILE* stream) const { (void)std::fclose(stream); }
};
using Scratch = std::unique_ptr<std::FILE, CloseScratch>;

std::string all_of_stream(const Scratch& stream) {
  std::string bytes;
  std::array<char, 1U << 16U> buffer{};
  for (ssize_t count = 0;
       (count = pread(fileno(stream.get()), buffer.data(), buffer.size(), std::ssize(bytes))) > 0;)
    bytes.append(buffer.data(), count);
  return bytes;
}

}  // namespace

Filtered run_filter(std::vector<std::string> words, std::string_view input) {
  // Files that have no names, unlike pipes, leave neither program waiting for the other.
  const std::array streams{Scratch(std::tmpfile()), Scratch(std::tmpfile()), Scratch(std::tmpfile())};
  if (!streams[0] || !streams[1] || !streams[2] ||
      std::fwrite(input.data(), 1, input.size(), streams[0].get()) != input.size() ||
      std::fseek(streams[0].get(), 0, SEEK_SET) != 0)
    return {.output = "there is no room for a temporary file"};

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int standard = 0; standard < std::ssize(streams); ++standard)
    posix_spawn_file_actions_adddup2(&actions, fileno(streams.at(standard).get()), standard);
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  pid_t child = 0;
  const int problem = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (problem != 0) return {Filtered::Outcome::missing};

  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
  if (status != 0) return {.output = all_of_stream(streams[2])};
  return {Filtered::Outcome::done, all_of_stream(streams[1])};
}

}  // namespace muster::platform
