#include "analysis/training/trainee.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace muster::learning {
namespace {

constexpr std::size_t index_of(Opponent opponent) { return static_cast<std::size_t>(opponent); }

/// How much of a round's stretch of training lies within a stage, as a share of that stage.
double overlap(double from, double to, double begins, double ends) {
  return (std::clamp(to, begins, ends) - std::clamp(from, begins, ends)) / (ends - begins);
}

}  // namespace

void Record::add(Opponent opponent, double win) {
  if (opponent == Opponent::itself) return;
  games_.at(index_of(opponent)) += 1;
  wins_.at(index_of(opponent)) += win;
}

double Record::share_against(Opponent opponent) const {
  return (wins_.at(index_of(opponent)) + 0.5) / (games_.at(index_of(opponent)) + 1);
}

double Record::rating() const { return share_against(Opponent::teacher) + share_against(Opponent::random); }

double Record::variance() const {
  double sum = 0;
  for (const Opponent opponent : {Opponent::teacher, Opponent::random}) {
    const double games = games_.at(index_of(opponent));
    if (games > 0) sum += share_against(opponent) * (1 - share_against(opponent)) / games;
  }
  return sum;
}

bool Record::clearly_beats(const Record& other) const {
  return rating() - other.rating() > 3.5 * std::sqrt(variance() + other.variance());
}

Trainee::Trainee(Policy start, std::size_t seats, std::optional<SeatHolder> teacher, unsigned jobs)
    : learner_(std::move(start)), seats_(seats), teacher_(teacher), jobs_(jobs) {}

std::vector<Fixture> Trainee::lessons() const {
  constexpr std::size_t seats_watched = 12;
  const Player watched{teacher_.value_or(random_bot), &policy(), true};
  return {std::max<std::size_t>(2, seats_watched / seats_),
          Fixture{Opponent::teacher, std::vector(seats_, watched)}};
}

// With every advantage 1, the step is that of Berndt, Hall, Hall and Hausman toward the likeliest weights.
void Trainee::imitate(std::span<const Episode> episodes) {
  learner_.count(episodes);
  std::vector<Verdict> verdicts;
  std::vector<const Trail*> trails;
  for (const Episode& episode : episodes) {
    for (const Trail& trail : episode.trails) {
      trails.push_back(&trail);
      for (const Surprise& surprise : trail.surprises) verdicts.push_back({&surprise, 1});
    }
  }
  critics_[index_of(Opponent::teacher)].review(trails, policy().usual_turns);
  learner_.step(verdicts,
                {.ridge = {.share = 0.02, .fixed = 3, .each = 0.02, .iterations = 10}, .length = 0.7}, jobs_);
}

void Trainee::begin_practice() { learner_.loosen(0.7); }

/// Most games go to the opponent against whom the result is most in doubt.
Opponent Trainee::opponent_at(double place) const {
  if (!teacher_) return place < 0.5 ? Opponent::random : Opponent::itself;
  constexpr double against_others = 0.875;
  const auto doubt = [&](Opponent opponent) {
    return record().share_against(opponent) * (1 - record().share_against(opponent)) + 0.03;
  };
  if (place >= against_others) return Opponent::itself;
  const double of_teacher = doubt(Opponent::teacher) / (doubt(Opponent::teacher) + doubt(Opponent::random));
  return place < against_others * of_teacher ? Opponent::teacher : Opponent::random;
}

Player Trainee::player_for(Opponent opponent, Generator& generator) const {
  if (opponent != Opponent::itself)
    return {opponent == Opponent::teacher ? teacher_.value_or(random_bot) : random_bot};
  // Its past versions keep it from forgetting how to meet what it no longer does itself.
  if (past_.empty() || generator.below(4) != 0) return {pupil, &policy(), true};
  return {pupil, &past_[generator.below(std::ssize(past_))].policy};
}

std::vector<Fixture> Trainee::practice(Generator& generator) const {
  // Rounds grow as it improves, since there is then less to find, until their notes fill about 64 MB.
  constexpr std::size_t fewest = 16;
  constexpr std::size_t most = 256;
  constexpr std::size_t most_cells = 8'000'000;
  const std::size_t size = std::clamp(std::min(games_ / 50, most_cells / cells_in_a_game_), fewest, most);
  std::vector<Fixture> fixtures;
  for (std::size_t game = 0; game < size; ++game) {
    // A stride of 7 mixes the opponents, in case the round is cut short.
    const Opponent opponent = opponent_at((static_cast<double>((games_ + game) * 7 % fewest) + 0.5) / fewest);
    Fixture& fixture = fixtures.emplace_back(Fixture{opponent});
    for (std::size_t seat = 0; seat < seats_; ++seat)
      fixture.players.push_back(player_for(opponent, generator));
    fixture.players[generator.below(static_cast<Word>(seats_))] = {pupil, &policy(), true};
  }
  return fixtures;
}

void Trainee::learn(std::span<const Fixture> fixtures, std::span<const Episode> episodes, double from,
                    double to) {
  constexpr double greatest_advantage = 4;
  learner_.count(episodes);
  games_ += episodes.size();
  std::vector<Verdict> verdicts;
  std::size_t cells = 0;
  for (const Opponent opponent : {Opponent::teacher, Opponent::random, Opponent::itself}) {
    std::vector<const Trail*> trails;
    for (std::size_t game = 0; game < episodes.size(); ++game) {
      for (const Trail& trail : episodes[game].trails) {
        if (fixtures[game].opponent == opponent) trails.push_back(&trail);
      }
    }
    const auto advantages = critics_.at(index_of(opponent)).review(trails, policy().usual_turns);
    for (std::size_t i = 0; i < trails.size(); ++i) {
      record_.add(opponent, trails[i]->win);
      for (const Surprise& surprise : trails[i]->surprises) {
        verdicts.push_back(
            {&surprise, std::clamp(advantages[i][surprise.step], -greatest_advantage, greatest_advantage)});
        cells += surprise.cells.size();
      }
    }
  }
  cells_in_a_game_ = 1 + cells / std::max<std::size_t>(1, episodes.size());

  // In the second half, steps shorten, orders that make no difference die out, and the bot grows surer.
  const double ease = std::min(1.0, 2 * (1.05 - to));
  learner_.discourage_orders(2 * doubling * overlap(from, to, 0.4, 0.9));
  learner_.step(verdicts,
                {.ridge = {.share = 0.05, .fixed = 10, .each = 0.02, .iterations = 8},
                 .length = 3 * ease,
                 .most = 0.25 * ease,
                 .decay = 0.004 * ease},
                jobs_);
  learner_.sharpen(1 + 0.6 * overlap(from, to, 0.7, 1));
}

void Trainee::end_term() { past_.push_back({policy(), std::exchange(record_, {})}); }

const Policy& Trainee::best() const {
  const Version* best = nullptr;
  for (const Version& version : past_) {
    if (version.record.clearly_beats(record()) &&
        (best == nullptr || version.record.rating() >= best->record.rating()))
      best = &version;
  }
  return best != nullptr ? best->policy : policy();
}

}  // namespace muster::learning
