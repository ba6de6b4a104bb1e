#include "site/internal/served.hpp"

#include <algorithm>
#include <utility>

#include "publish/rulebook/edition.hpp"
#include "service/internal/link_holders.hpp"
#include "support/digest.hpp"

namespace muster::site {
namespace {

constexpr std::size_t most_remembered = 128;

FileVersion version_of(const std::string& path) {
  constexpr std::uint64_t place_of_counter = 24;
  return {platform::time_modified(path), platform::file_size(path),
          platform::read_file(path, 4, place_of_counter)};
}

bool has_same_rules(Session& a, Session& b) {
  const Terms first = terms_of(a);
  const Terms second = terms_of(b);
  return a.rules() == b.rules() && first.setup.settings == second.setup.settings &&
         first.players == second.players;
}

}  // namespace

void Served::refresh() {
  if (std::exchange(is_handled_, false)) game_->session() = *pristine_;
  // It is read first, so that a change which comes while the game is being opened is not missed.
  FileVersion version = version_of(path_);
  if (game_ && version == version_) return;
  Game game = Game::open(path_, Access::read, context_.compiled_rules);
  Session scratch = game.session();
  std::string position = std::to_string(game.head()) + sha256(scratch.save());
  context_.compiled_rules = scratch.rules();
  link_holders_ = service::link_holders(scratch);

  remembered_.erase(Lasts::until_the_file_changes);
  if (position != position_) remembered_.erase(Lasts::until_the_game_changes);
  if (!game_ || !has_same_rules(game_->session(), scratch)) remembered_.clear();
  pristine_ = game.session();
  game_ = std::move(game);
  position_ = std::move(position);
  version_ = std::move(version);
}

Game& Served::game() {
  is_handled_ = true;
  return *game_;
}

const std::string& Served::remembered(Lasts lasts, const std::string& key,
                                      const std::function<std::string()>& make) {
  std::map<std::string, std::string>& kept = remembered_[lasts];
  if (const auto found = kept.find(key); found != kept.end()) return found->second;
  std::string made = make();
  if (kept.size() >= most_remembered) kept.clear();
  return kept[key] = std::move(made);
}

Json Served::change(const Call& call, const std::function<Json(service::Transaction&)>& work, Access access) {
  const service::Visit visit{path_, call.viewer()};
  service::Transaction transaction(context_, visit);
  transaction.open(access);
  if (std::ranges::count(service::link_holders(transaction.session()), call.who) == 0)
    throw Failure(Failure::Kind::no_link, "This link no longer works.");
  Json result = work(transaction);
  if (transaction.game().difference().empty()) {
    for (const service::Warning& warning : transaction.warnings()) log(warning.message);
  }
  return result;
}

void Served::log(const std::string& message) {
  if (message != std::exchange(last_logged_, message)) options_.log(message);
}

}  // namespace muster::site
