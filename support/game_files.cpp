#include "support/game_files.hpp"

#include <algorithm>

namespace muster {
namespace {

bool has_application_id(std::string_view bytes, std::string_view id) {
  return bytes.starts_with("SQLite format 3") && bytes.size() >= game_header_bytes &&
         bytes.substr(0, game_header_bytes).ends_with(id);
}

/// A game that this process has open is never read here, which would drop its locks.
bool holds_a_game(const platform::Path& path) {
  if (!platform::is_file(path)) return false;
  if (platform::is_reserved(path) || platform::is_folder(backup_folder(path))) return true;
  return begins_like_a_game_file(platform::read_file(path, game_header_bytes));
}

}  // namespace

platform::Path backup_folder(const platform::Path& game) {
  platform::Path folder = platform::is_link(game) ? platform::real_path(game) : game;
  return folder += ".backups";
}

platform::Path private_file_of(const platform::Path& game) {
  return backup_folder(game).replace_extension(".private");
}

bool begins_like_a_game(std::string_view bytes) { return has_application_id(bytes, "MUST"); }

bool begins_like_a_game_file(std::string_view bytes) {
  return bytes.starts_with(journal_signature) || begins_like_a_game(bytes) ||
         has_application_id(bytes, "MUSP");
}

bool is_journal_name(const platform::Path& path) {
  const std::string name = platform::real_path(path).string();
  return std::any_of(journal_suffixes.begin(), journal_suffixes.end(), [&](std::string_view suffix) {
    return name.ends_with(suffix) && holds_a_game(name.substr(0, name.size() - suffix.size()));
  });
}

bool is_game_file(const platform::Path& path) { return holds_a_game(path) || is_journal_name(path); }

}  // namespace muster
