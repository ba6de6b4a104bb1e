// Where a campaign's files come from: the disk or a bundle. A file's name is a root ("campaign",
// "library", "with-1") and a path below it, so names say nothing of the machine, and no name that
// `normal_name` gives can lead outside its root.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "compile/load/rule_set.hpp"

namespace muster {

constexpr std::size_t max_file_bytes = std::size_t{2} << 20;
constexpr std::string_view library_root = "library";

/// A file is there, but may not or cannot be read.
struct Unreadable : std::runtime_error {
  using std::runtime_error::runtime_error;
};

class FileSource {
 public:
  virtual ~FileSource() = default;
  /// The decoded text, or a picture in base64; nothing if there is no such file.
  [[nodiscard]] virtual std::optional<std::string> read(const std::string& name) const = 0;
  /// Whether `read` had to guess how the file was encoded.
  [[nodiscard]] virtual bool guessed_encoding(const std::string& /*name*/) const { return false; }
  /// Whether its files have been checked before, as a game's were when they came into it.
  [[nodiscard]] virtual bool is_checked() const { return false; }
  /// As messages show it.
  [[nodiscard]] virtual std::string shown(const std::string& name) const { return name; }
  /// The files and folders in a folder, for suggestions.
  [[nodiscard]] virtual std::vector<std::string> list(const std::string& /*folder*/) const { return {}; }
};

class BundleSource : public FileSource {
 public:
  explicit BundleSource(const Bundle& bundle) : bundle_(bundle) {}
  [[nodiscard]] std::optional<std::string> read(const std::string& name) const override;
  [[nodiscard]] bool is_checked() const override { return true; }

 private:
  const Bundle& bundle_;
};

class DiskSource : public FileSource {
 public:
  explicit DiskSource(const CampaignPath& path);

  /// The name of the rules file that a user means by a path or a bundled name. Its campaign's
  /// folder becomes the root `root`, unless it lies under one already.
  std::optional<std::string> admit(const std::string& typed, const std::string& root);

  [[nodiscard]] std::optional<std::string> read(const std::string& name) const override;
  [[nodiscard]] bool guessed_encoding(const std::string& name) const override;
  [[nodiscard]] std::string shown(const std::string& name) const override;
  [[nodiscard]] std::vector<std::string> list(const std::string& folder) const override;

 private:
  [[nodiscard]] bool holds(const std::filesystem::path& file) const;
  [[nodiscard]] std::filesystem::path on_disk(const std::string& name) const;

  std::map<std::string, std::filesystem::path> roots_;
  std::map<std::filesystem::path, std::string> unsaved_;
  mutable std::set<std::string> guessed_;
};

/// `path` taken from `folder`, without . and .., or nothing if it leaves the folder's root.
std::optional<std::string> normal_name(const std::string& folder, const std::string& path);

/// The files that a `use` or `extends` of this name may mean, in order.
std::vector<std::string> rules_files_for(const std::string& name);

/// The folder of the campaign that a file belongs to: the nearest with a campaign.rules, at most two
/// levels above its own, or else its own.
std::filesystem::path campaign_folder(const std::filesystem::path& file);

std::string folder_of(const std::string& name);
/// Where what a file asks for may be: beside it, then in the library.
std::vector<std::string> places_for(const std::string& written, const std::string& from);
/// The same, as the rules files that it may mean.
std::vector<std::string> rules_candidates(const std::string& written, const std::string& from);

}  // namespace muster
