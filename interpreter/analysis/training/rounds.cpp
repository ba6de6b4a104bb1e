#include "analysis/training/rounds.hpp"

#include <memory>

#include "analysis/simulation/dealer.hpp"

namespace muster::learning {

void play_round(const Engine& prepared, const Features& features, std::uint64_t games, unsigned jobs,
                const std::function<Fixture(std::uint64_t)>& fixture,
                const std::function<bool(Episode)>& take) {
  Dealer<Episode>(games, jobs, take).run([&] {
    return [&, classroom = std::make_unique<Classroom>(prepared, features)](std::uint64_t index) {
      const Fixture game = fixture(index);
      return classroom->play(game.players, game.seed);
    };
  });
}

}  // namespace muster::learning
