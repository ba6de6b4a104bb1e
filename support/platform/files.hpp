// Files and folders, as any system has them. A function that asks a question never throws; one that reads or
// changes something throws FileError. What Muster may read and replace is decided in support/user_files.hpp.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace muster::platform {

using Path = std::filesystem::path;

/// Its volume and its number there. Zeros if there is no such file.
using FileId = std::pair<std::uint64_t, std::uint64_t>;

/// In UTF-8, with / between its parts on every system.
std::string path_text(const Path& path);

/// Such as CON, or aux.txt. No file can have the name on Windows.
bool is_windows_device_name(std::string_view file_name);

/// Its message names the file.
struct FileError : std::runtime_error {
  FileError(const std::string& message, std::string what_to_do)
      : std::runtime_error(message), reason(message), hint(std::move(what_to_do)) {}
  /// "cannot VERB PATH: WHY"
  FileError(std::string_view verb, const Path& path, std::string why, std::string what_to_do = {})
      : std::runtime_error("cannot " + std::string(verb) + " " + path_text(path) + ": " + why),
        reason(std::move(why)),
        hint(std::move(what_to_do)) {}
  std::string reason;
  std::string hint;
};

// These follow symbolic links.
bool is_file(const Path& path);
bool is_folder(const Path& path);
/// Whether both are one file, under whatever names.
bool is_same_file(const Path& a, const Path& b);
/// 0 if there is no such file.
std::uint64_t file_size(const Path& path);
/// In nanoseconds since 1970; 0 if there is no such file.
std::int64_t time_modified(const Path& path);
/// Absolute, with links followed as far as it exists.
Path real_path(const Path& path);

// These do not.
bool is_link(const Path& path);
/// Whether anything has the name, even a link that leads nowhere.
bool is_taken(const Path& path);
/// A device, a pipe, or the system's name for an open file, such as /dev/stdout or NUL. It can be written,
/// but never replaced.
bool is_device(const Path& path);

/// The paths of all that is in it, sorted.
std::vector<Path> list_folder(const Path& folder);
/// The same, but empty if it cannot be read.
std::vector<Path> try_list_folder(const Path& folder);

enum class Readers : std::uint8_t { usual, owner };

/// With any that are missing above it.
void make_folder(const Path& folder, Readers readers = Readers::usual);
/// Removes a file or an empty folder. False if it is still there.
bool remove_file(const Path& path);
/// Gives a file or a folder another name, durably. False if that name is taken.
[[nodiscard]] bool rename_unless_taken(const Path& from, const Path& to);

/// Whether a file can be renamed while SQLite has it open, in this program or in another.
#ifdef _WIN32
constexpr bool can_rename_open_databases = false;
#else
constexpr bool can_rename_open_databases = true;
#endif

/// What SQLite must call in place of the system's functions, so that its journals are private and soon gone.
struct SystemCall {
  const char* name;
  void (*function)();
};
std::span<const SystemCall> database_system_calls();

/// At most `max_bytes`, from `offset` on.
std::string read_file(const Path& path, std::size_t max_bytes, std::uint64_t offset = 0);

/// Says that a library has a file open and may lock it. POSIX drops all of a process's locks on a file when
/// any of its descriptors is closed, so while one of these lives, nothing here will open that file.
class Reservation {
 public:
  explicit Reservation(const Path& path);
  ~Reservation();
  Reservation(const Reservation&) = delete;
  Reservation& operator=(const Reservation&) = delete;

 private:
  FileId file_;
};

/// Under any of its names.
bool is_reserved(const Path& path);

/// A file that appears under its name whole or not at all. Until then it has another name in the same
/// folder, and it is removed if it is never published.
class Draft {
 public:
  explicit Draft(Path target, Readers readers = Readers::usual);
  ~Draft();
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  /// For a library that writes the file itself.
  [[nodiscard]] const Path& path() const { return path_; }
  void write(std::string_view bytes);

  /// Syncs it, and puts it in the place of whatever has the name. Unless it is for its owner alone, it takes
  /// over that file's permissions. What is written afterwards goes straight into the file.
  void replace();
  /// The same, but false if the name is taken.
  [[nodiscard]] bool publish() { return publish_as(target_); }
  /// The same, under another name on the same disk.
  [[nodiscard]] bool publish_as(const Path& name);

 private:
  Path target_;
  Path path_;  ///< empty once it is published
  std::intptr_t handle_ = -1;
};

/// Writes to something that `is_device`.
class Device {
 public:
  explicit Device(Path path);
  ~Device();
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;

  void write(std::string_view bytes);

 private:
  Path path_;
  std::intptr_t handle_ = -1;
};

/// Whole or not at all, through a Draft. A link is replaced, not followed.
void replace_file(const Path& path, std::string_view bytes);

}  // namespace muster::platform
