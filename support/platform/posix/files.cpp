#include "support/platform/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <mutex>
#include <optional>
#include <set>

#include "support/platform/process.hpp"

namespace muster::platform {
namespace {

namespace fs = std::filesystem;

using FileId = std::pair<std::uint64_t, std::uint64_t>;

std::mutex reservations_mutex;
std::multiset<FileId> reservations;

[[noreturn]] void throw_errno(std::string_view verb, const Path& path) {
  throw FileError(verb, path, std::generic_category().message(errno));
}

std::optional<struct stat> status_of(const Path& path) {
  struct stat status{};
  return stat(path.c_str(), &status) == 0 ? std::optional(status) : std::nullopt;
}

/// Zeros if there is no such file.
FileId id_of(const Path& path) {
  const auto status = status_of(path);
  return status ? FileId(status->st_dev, status->st_ino) : FileId();
}

int open_unreserved(std::string_view verb, const Path& path, int flags) {
  if (is_reserved(path)) throw FileError(verb, path, "this command has it open already");
  const int descriptor = open(path.c_str(), flags | O_CLOEXEC);
  if (descriptor < 0) throw_errno(verb, path);
  return descriptor;
}

struct Closer {
  int descriptor;
  ~Closer() { close(descriptor); }
};

void write_all(std::intptr_t handle, std::string_view bytes, const Path& shown) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(static_cast<int>(handle), bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) throw_errno("write", shown);
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
}

/// Some file systems cannot sync at all, which is no reason to refuse them.
void sync_file(std::intptr_t handle, const Path& shown) {
  if (fsync(static_cast<int>(handle)) != 0 && errno != EINVAL && errno != ENOTSUP)
    throw_errno("write", shown);
}

/// Makes a new name last. The name is there whether or not this works, so a failure is not an error.
void sync_folder_of(const Path& path) {
  const int descriptor = open((Path(".") / path).parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor < 0) return;
  fsync(descriptor);
  close(descriptor);
}

std::vector<Path> entries_of(const Path& folder, std::error_code& error) {
  std::vector<Path> paths;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error))
    paths.push_back(entry->path());
  std::sort(paths.begin(), paths.end());
  return paths;
}

}  // namespace

bool is_file(const Path& path) {
  const auto status = status_of(path);
  return status && S_ISREG(status->st_mode);
}

bool is_folder(const Path& path) {
  const auto status = status_of(path);
  return status && S_ISDIR(status->st_mode);
}

bool is_same_file(const Path& a, const Path& b) { return id_of(a) != FileId() && id_of(a) == id_of(b); }

std::uint64_t file_size(const Path& path) {
  const auto status = status_of(path);
  return status ? static_cast<std::uint64_t>(status->st_size) : 0;
}

std::int64_t time_modified(const Path& path) {
  std::error_code error;
  const fs::file_time_type time = fs::last_write_time(path, error);
  return error ? 0
               : std::chrono::nanoseconds(std::chrono::file_clock::to_sys(time).time_since_epoch()).count();
}

Path real_path(const Path& path) {
  std::error_code ignored;
  return fs::weakly_canonical(fs::absolute(path, ignored), ignored);
}

bool is_link(const Path& path) {
  std::error_code ignored;
  return fs::is_symlink(path, ignored);
}

bool is_taken(const Path& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path, ignored));
}

bool is_device(const Path& path) {
  const Path folder = path.parent_path();
  if (is_link(path)) return folder == "/dev" || folder == "/dev/fd" || folder == "/proc/self/fd";
  return is_taken(path) && !is_file(path) && !is_folder(path);
}

std::vector<Path> list_folder(const Path& folder) {
  std::error_code error;
  std::vector<Path> paths = entries_of(folder, error);
  if (error) throw FileError("read the folder", folder, error.message());
  return paths;
}

std::vector<Path> try_list_folder(const Path& folder) {
  std::error_code ignored;
  return entries_of(folder, ignored);
}

void make_folder(const Path& folder, Readers readers) {
  if (folder.empty() || is_folder(folder)) return;
  if (folder.has_relative_path()) make_folder(folder.parent_path());
  if (mkdir(folder.c_str(), readers == Readers::owner ? 0700 : 0777) == 0) return sync_folder_of(folder);
  if (errno != EEXIST || !is_folder(folder)) throw_errno("make the folder", folder);
}

bool remove_file(const Path& path) { return std::remove(path.c_str()) == 0 || errno == ENOENT; }

/// A link fails if the name was taken meanwhile. Folders, and file systems that have no links, get a rename.
bool rename_unless_taken(const Path& from, const Path& to) {
  if (linkat(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), 0) == 0) {
    if (unlink(from.c_str()) != 0) {
      const int reason = errno;
      unlink(to.c_str());
      errno = reason;
      throw_errno("move", from);
    }
  } else if (is_taken(to)) {
    return false;
  } else if (std::rename(from.c_str(), to.c_str()) != 0) {
    throw_errno("write", to);
  }
  sync_folder_of(to);
  return true;
}

std::string read_file(const Path& path, std::size_t max_bytes, std::uint64_t offset) {
  const Closer file{open_unreserved("read", path, O_RDONLY)};
  if (offset != 0 && lseek(file.descriptor, static_cast<off_t>(offset), SEEK_SET) < 0)
    throw_errno("read", path);
  std::string bytes;
  std::array<char, 1U << 16U> block;
  while (bytes.size() < max_bytes) {
    const ssize_t size =
        read(file.descriptor, block.data(), std::min(block.size(), max_bytes - bytes.size()));
    if (size == 0) break;
    if (size < 0 && errno != EINTR) throw_errno("read", path);
    if (size > 0) bytes.append(block.data(), static_cast<std::size_t>(size));
  }
  return bytes;
}

Reservation::Reservation(const Path& path) : file_(id_of(path)) {
  const std::scoped_lock lock(reservations_mutex);
  reservations.insert(file_);
}

Reservation::~Reservation() {
  const std::scoped_lock lock(reservations_mutex);
  reservations.erase(reservations.find(file_));
}

bool is_reserved(const Path& path) {
  const FileId file = id_of(path);
  const std::scoped_lock lock(reservations_mutex);
  return file != FileId() && reservations.contains(file);
}

Draft::Draft(Path target, Readers readers) : target_(std::move(target)) {
  const auto replaced = readers == Readers::usual && is_file(target_) ? status_of(target_) : std::nullopt;
  const mode_t mode = readers == Readers::owner || replaced ? 0600 : 0666;
  Path path = target_;
  path += fmt::format(".new-{:08x}", static_cast<std::uint32_t>(random_number()));
  // O_EXCL will not follow a link that was left under this name.
  const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
  if (descriptor < 0) throw_errno("write", target_);
  path_ = std::move(path);
  handle_ = descriptor;
  if (!replaced) return;
  // What the old group could do must not pass to another group.
  const bool has_group = fchown(descriptor, static_cast<uid_t>(-1), replaced->st_gid) == 0;
  fchmod(descriptor, replaced->st_mode & (has_group ? 0777U : 0707U));
}

Draft::~Draft() {
  close(static_cast<int>(handle_));
  if (!path_.empty()) unlink(path_.c_str());
}

void Draft::write(std::string_view bytes) { write_all(handle_, bytes, target_); }

void Draft::replace() {
  sync_file(handle_, target_);
  if (path_.empty()) return;
  if (std::rename(path_.c_str(), target_.c_str()) != 0) throw_errno("write", target_);
  path_.clear();
  sync_folder_of(target_);
}

bool Draft::publish_as(const Path& name) {
  sync_file(handle_, target_);
  if (!rename_unless_taken(path_, name)) return false;
  path_.clear();
  return true;
}

Device::Device(Path path)
    : path_(std::move(path)), handle_(open_unreserved("write", path_, O_WRONLY | O_TRUNC)) {}

Device::~Device() { close(static_cast<int>(handle_)); }

void Device::write(std::string_view bytes) { write_all(handle_, bytes, path_); }

void replace_file(const Path& path, std::string_view bytes) {
  Draft draft(path);
  draft.write(bytes);
  draft.replace();
}

}  // namespace muster::platform
