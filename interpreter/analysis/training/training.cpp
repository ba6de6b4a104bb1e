#include "analysis/training/training.hpp"

#include <algorithm>

#include "analysis/training/trainee.hpp"
#include "support/platform/process.hpp"

namespace muster::learning {
namespace {

// As shares of the whole of training.
constexpr double most_imitation = 0.12;
constexpr double term = 0.06;

constexpr int most_lessons = 40;
constexpr std::uint64_t hopeless_games = 50;

void count_failure(Failures& failures, const Episode& episode) {
  if (episode.error && failures.games++ == 0) failures.first = episode.error;
}

class Training {
 public:
  Training(const Course& course, const Policy& start)
      : course_(course), start_(start), generator_{mix(course.seed, "fixtures")} {}

  Trained run() {
    Trainee trainee = new_trainee();
    const bool is_new = std::ranges::count(start_.knows, true) == 0;
    if (course_.teacher && is_new) {
      // Imitation saves a long search in some campaigns, and is a rut in others. So both ways are tried.
      imitate(trainee);
      Trainee untaught = new_trainee();
      for (Trainee* each : {&trainee, &trainee, &untaught, &untaught}) practise_for_a_term(*each);
      if (goes_on() && untaught.record().rating() > trainee.record().rating()) trainee = std::move(untaught);
    } else if (!is_new) {
      trainee.begin_practice();
    }
    while (goes_on()) practise_for_a_term(trainee);
    return {trainee.best(), games_, was_interrupted_, failures_};
  }

 private:
  [[nodiscard]] Trainee new_trainee() const {
    return {start_, seats_of(*course_.prepared), course_.teacher, course_.jobs};
  }
  [[nodiscard]] double done() const {
    return std::min(1.0, course_.games ? static_cast<double>(games_) / static_cast<double>(*course_.games)
                                       : (platform::steady_time() - began_).count() / course_.seconds);
  }
  [[nodiscard]] bool goes_on() const {
    const bool always_fails = failures_.games == games_ && games_ >= hopeless_games;
    return !was_interrupted_ && !always_fails && done() < 1;
  }

  std::vector<Episode> play(std::vector<Fixture>& fixtures) {
    if (course_.games) fixtures.resize(std::min<std::uint64_t>(fixtures.size(), *course_.games - games_));
    for (std::size_t i = 0; i < fixtures.size(); ++i)
      fixtures[i].seed = seed_of_game(mix(course_.seed, "training"), games_ + i);
    std::vector<Episode> episodes;
    const auto take = [&](Episode episode) {
      ++games_;
      count_failure(failures_, episodes.emplace_back(std::move(episode)));
      if (course_.goes_on && !course_.goes_on(done())) was_interrupted_ = true;
      return goes_on();
    };
    play_round(
        *course_.prepared, *start_.features, fixtures.size(), course_.jobs,
        [&](std::uint64_t game) { return fixtures[game]; }, take);
    return episodes;
  }

  void imitate(Trainee& trainee) {
    for (int lesson = 0; lesson < most_lessons && done() < most_imitation && goes_on(); ++lesson) {
      std::vector<Fixture> fixtures = trainee.lessons();
      trainee.imitate(play(fixtures));
    }
    trainee.begin_practice();
  }

  void practise_for_a_term(Trainee& trainee) {
    if (!goes_on()) return;
    const double end = done() + term;
    while (done() < end && goes_on()) {
      const double from = done();
      std::vector<Fixture> fixtures = trainee.practice(generator_);
      const std::vector<Episode> episodes = play(fixtures);
      trainee.learn(fixtures, episodes, from, done());
    }
    // A few games are no record to judge it by.
    if (done() >= end - term / 2) trainee.end_term();
  }

  const Course& course_;
  const Policy& start_;
  std::chrono::duration<double> began_ = platform::steady_time();
  Generator generator_;
  std::uint64_t games_ = 0;
  bool was_interrupted_ = false;
  Failures failures_;
};

}  // namespace

std::size_t seats_of(const Engine& prepared) {
  return std::ranges::count(prepared.state().seats, pupil, &Seat::holder);
}

Trained train(const Course& course, const Policy& start) { return Training(course, start).run(); }

Examined examine(const Course& course, const Policy& policy, SeatHolder opponent, std::uint64_t games) {
  const std::size_t seats = seats_of(*course.prepared);
  const auto fixture = [&](std::uint64_t game) {
    Fixture seated{.players = std::vector<Player>(seats, {opponent}),
                   .seed = seed_of_game(course.seed, game + 1)};
    seated.players[game % seats] = {pupil, &policy, true};
    return seated;
  };
  Examined result{.forms = std::vector<FormCount>(policy.knows.size())};
  play_round(*course.prepared, *policy.features, games, course.jobs, fixture, [&](const Episode& episode) {
    count_failure(result.failures, episode);
    if (!episode.error) {
      ++result.games;
      result.wins += episode.trails.front().win;
      for (std::size_t form = 0; form < result.forms.size(); ++form)
        result.forms[form] += episode.forms[form];
    }
    const std::uint64_t played = result.games + result.failures.games;
    return !course.goes_on || course.goes_on(static_cast<double>(played) / static_cast<double>(games));
  });
  return result;
}

}  // namespace muster::learning
