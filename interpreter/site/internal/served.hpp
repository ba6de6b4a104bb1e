// The served game, as a copy in memory that is read again whenever its file changes, and what has been
// worked out from it. So a page that polls costs next to nothing.
#pragma once

#include <map>

#include "publish/map/renderer.hpp"
#include "service/internal/transaction.hpp"
#include "site/internal/call.hpp"

namespace muster::site {

/// What tells one state of a file from another.
struct FileVersion {
  std::int64_t modified = 0;
  std::uint64_t size = 0;
  std::string counter;  ///< SQLite's own, since two changes may come within one tick of the clock

  bool operator==(const FileVersion&) const = default;
};

class Served {
 public:
  /// How long something that has been worked out holds.
  enum class Lasts : std::uint8_t { until_the_file_changes, until_the_game_changes, until_the_rules_change };

  Served(service::Context context, std::string path, SiteOptions options)
      : context_(std::move(context)), path_(std::move(path)), options_(std::move(options)) {}

  /// Call it before each piece of work. Nothing that the last did to the copy is left.
  void refresh();

  /// The copy.
  Game& game();
  Session& session() { return game().session(); }
  [[nodiscard]] const GameConfig& config() const { return pristine_->config(); }
  [[nodiscard]] const std::vector<Person>& link_holders() const { return link_holders_; }
  [[nodiscard]] const FileVersion& version() const { return version_; }
  [[nodiscard]] PrivateFile private_file() const { return PrivateFile::open_or_create(config()); }

  const std::string& remembered(Lasts lasts, const std::string& key,
                                const std::function<std::string()>& make);

  /// Does the work in a transaction on the file itself, if the caller still has his seat. It must commit.
  Json change(const Call& call, const std::function<Json(service::Transaction&)>& work,
              Access access = Access::write);

  service::Context& context() { return context_; }
  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] const std::string& mail_password() const { return options_.mail_password; }
  MapRenderer& renderer() { return renderer_; }
  /// A message is not repeated.
  void log(const std::string& message);

  /// Set by the clerk: the deadline passed while nobody was watching, so what happens is left to the umpire.
  bool has_missed_deadline = false;

 private:
  service::Context context_;
  std::string path_;
  SiteOptions options_;

  FileVersion version_;
  std::optional<Game> game_;
  std::optional<Session> pristine_;
  bool is_handled_ = false;  ///< even reading a game adds to its state
  std::vector<Person> link_holders_;
  std::string position_;
  std::map<Lasts, std::map<std::string, std::string>> remembered_;
  MapRenderer renderer_;
  std::string last_logged_;
};

}  // namespace muster::site
