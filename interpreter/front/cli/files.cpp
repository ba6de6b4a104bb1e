#include "front/cli/files.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <memory>

#include "front/cli/command.hpp"

namespace muster {
namespace {

namespace fs = std::filesystem;

/// Far above the longest transcript, and small enough that an endless input is refused at once.
constexpr std::size_t max_input_bytes = std::size_t{64} << 20U;

struct CloseFile {
  void operator()(std::FILE* file) const { (void)std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

CommandError file_error(std::string_view verb, const std::string& path) {
  return CommandError(fmt::format("cannot {} {}: {}", verb, path, std::strerror(errno)));
}

bool write_all(const OpenFile& file, std::string_view bytes) {
  return file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
         std::fflush(file.get()) == 0;
}

}  // namespace

std::string read_input_file(const std::string& path) {
  const OpenFile opened(path == "-" ? nullptr : std::fopen(path.c_str(), "rb"));
  std::FILE* file = path == "-" ? stdin : opened.get();
  if (file == nullptr) throw file_error("read", path);
  std::string bytes;
  std::array<char, 1U << 16U> block{};
  while (const std::size_t size = std::fread(block.data(), 1, block.size(), file)) {
    bytes.append(block.data(), size);
    if (bytes.size() > max_input_bytes) {
      throw CommandError(fmt::format("{} is longer than {} MB", path, max_input_bytes >> 20U));
    }
  }
  if (std::ferror(file) != 0) throw file_error("read", path);
  std::clearerr(file);  // the desk goes on reading a terminal after Ctrl-D has ended a sheet
  return bytes;
}

void refuse_link(const std::string& path) {
  if (std::error_code ignored; !fs::is_symlink(path, ignored)) return;
  throw CommandError(path + " is a symbolic link, which Muster will not follow",
                     "Remove it, or put what it leads to in its place.");
}

void prepare_to_write(const std::string& path) {
  const fs::path folder = fs::path(path).parent_path();
  if (folder != "/dev" && folder != "/dev/fd" && folder != "/proc/self/fd") refuse_link(path);
  std::error_code ignored;  // whatever goes wrong here is reported by the write
  fs::create_directories(folder, ignored);
}

void write_output_file(const std::string& path, std::string_view bytes) {
  prepare_to_write(path);
  std::error_code ignored;
  const fs::file_status existing = fs::symlink_status(path, ignored);
  if (fs::exists(existing) && !fs::is_regular_file(existing)) {  // a device or pipe must stay one
    if (!write_all(OpenFile(std::fopen(path.c_str(), "wb")), bytes)) throw file_error("write", path);
    return;
  }
  const std::string draft = fmt::format("{}.{}.tmp", path, getpid());
  fs::remove(draft, ignored);
  const OpenFile file(std::fopen(draft.c_str(), "wbx"));  // "x" will not follow a link left under this name
  if (file && fs::exists(existing)) fs::permissions(draft, existing.permissions(), ignored);
  if (write_all(file, bytes) && std::rename(draft.c_str(), path.c_str()) == 0) return;
  const int reason = errno;
  fs::remove(draft, ignored);
  errno = reason;
  throw file_error("write", path);
}

std::string library_folder() {
  if (const char* chosen = std::getenv("MUSTER_LIBRARY"); chosen != nullptr && *chosen != '\0') return chosen;
  std::error_code error;
  const fs::path executable = fs::read_symlink("/proc/self/exe", error);
  const fs::path installed = (executable.parent_path() / MUSTER_LIBRARY_FROM_BIN).lexically_normal();
  if (!error && fs::is_directory(installed, error)) return installed;
  return fs::is_directory(MUSTER_SOURCE_LIBRARY, error) ? MUSTER_SOURCE_LIBRARY : MUSTER_INSTALLED_LIBRARY;
}

std::vector<std::string> bundled_campaigns() {
  const fs::path library = library_folder();
  if (!fs::is_directory(library)) {
    throw CommandError(fmt::format("the bundled campaigns are not in {}", library.string()),
                       "Set MUSTER_LIBRARY to their folder.");
  }
  std::vector<std::string> names;
  for (fs::recursive_directory_iterator entry(library), end; entry != end; ++entry) {
    if (!entry->is_directory() || !fs::exists(entry->path() / "campaign.rules")) continue;
    names.push_back(entry->path().lexically_relative(library).string());
    entry.disable_recursion_pending();
  }
  std::sort(names.begin(), names.end());
  return names;
}

}  // namespace muster
