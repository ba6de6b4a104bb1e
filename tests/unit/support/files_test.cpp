// Replacing a file whole, and keeping off the files of games.
#include <filesystem>

#include "support/game_files.hpp"
#include "support/user_files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

using namespace muster;
using platform::FileError;
using tests::bytes_in;
using Names = std::vector<std::string>;
namespace fs = std::filesystem;

namespace {

std::string database_header(const std::string& application) {
  std::string header = "SQLite format 3";
  header.resize(68);
  return header + application + std::string(28, '\0');
}

}  // namespace

TEST_CASE("A draft changes nothing until it is published, and leaves nothing behind") {
  const tests::ScratchFolder folder;
  platform::replace_file(folder / "a", "old");
  {
    platform::Draft draft(folder / "a");
    draft.write("new");
    CHECK_FALSE(draft.publish());
  }
  CHECK(bytes_in(folder / "a") == "old");
  CHECK(folder.names() == Names{"a"});

  platform::Draft draft(folder / "b", platform::Readers::owner);
  draft.write("secret");
  CHECK(draft.publish());
  CHECK(bytes_in(folder / "b") == "secret");
  CHECK(fs::status(folder / "b").permissions() == fs::perms(0600));
  CHECK(folder.names() == Names{"a", "b"});
}

TEST_CASE("A replaced file keeps its permissions") {
  const tests::ScratchFolder folder;
  for (const fs::perms permissions : {fs::perms(0600), fs::perms(0640), fs::perms(0777)}) {
    write_user_file(folder / "a", "old");
    fs::permissions(folder / "a", permissions);
    write_user_file(folder / "a", "new");
    CHECK(bytes_in(folder / "a") == "new");
    CHECK(fs::status(folder / "a").permissions() == permissions);
  }
}

TEST_CASE("An input is read up to its limit and no further") {
  const tests::ScratchFolder folder;
  constexpr std::size_t megabyte = 1U << 20U;
  write_user_file(folder / "a", std::string(megabyte, 'x'));
  CHECK(read_user_file(folder / "a", megabyte).size() == megabyte);
  write_user_file(folder / "a", std::string(megabyte + 1, 'x'));
  CHECK_THROWS_WITH(read_user_file(folder / "a", megabyte),
                    "cannot read " + folder / "a" + ": it is larger than 1 MB");
}

TEST_CASE("A game's files are neither read nor replaced, under any name") {
  const tests::ScratchFolder folder;
  platform::replace_file(folder / "game", database_header("MUST"));
  platform::replace_file(folder / "game-journal", std::string(512, '\0'));  // as it is until it is synced
  platform::replace_file(folder / "orphan", journal_signature);
  fs::create_hard_link(folder / "game", folder / "hard.txt");
  fs::create_symlink("game", folder / "soft.txt");
  for (const char* name :
       {"game", "game-journal", "game-wal", "orphan", "hard.txt", "soft.txt", "new/../game"}) {
    INFO(name);
    CHECK_THROWS_AS(write_user_file(folder / name, "report"), FileError);
    CHECK_THROWS_AS(read_user_file(folder / name), FileError);
  }
  CHECK(bytes_in(folder / "game") == database_header("MUST"));
  CHECK_FALSE(platform::is_taken(folder / "game-wal"));
}

TEST_CASE("A game that has lost its first bytes is known by its backups") {
  const tests::ScratchFolder folder;
  platform::replace_file(folder / "game", "");
  CHECK_FALSE(is_game_file(folder / "game"));
  platform::make_folder(folder / "game.backups");
  CHECK(is_game_file(folder / "game"));
}

TEST_CASE("Another program's database is not a game, nor is a diary a journal") {
  const tests::ScratchFolder folder;
  platform::replace_file(folder / "other", database_header("GPKG"));
  CHECK_FALSE(is_game_file(folder / "other"));
  CHECK_FALSE(is_game_file(folder / "war-journal"));
}

TEST_CASE("A reserved file is not opened under any name") {
  const tests::ScratchFolder folder;
  platform::replace_file(folder / "a", "text");
  fs::create_hard_link(folder / "a", folder / "b");
  {
    const platform::Reservation reservation(folder / "a");
    CHECK_THROWS_AS(platform::read_file(folder / "b", 1), FileError);
    CHECK(is_game_file(folder / "b"));
  }
  CHECK(platform::read_file(folder / "b", 2, 1) == "ex");
}
