#include "analysis/training/episode.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/learning/tutor.hpp"
#include "engine/standings.hpp"

namespace muster::learning {

class Classroom::Notes : public Notebook {
 public:
  Notes(const Features& features, std::vector<TrialCount>& trials)
      : features_(features),
        trials_(trials),
        sums_(features.size),
        is_open_(features.forms.size()),
        was_taken_(features.forms.size()) {}

  /// A watcher's choices are lessons one by one. A pupil's are judged a turn at a time.
  void begin(Trail& trail, Episode& episode, bool only_watches) {
    trail_ = &trail;
    episode_ = &episode;
    only_watches_ = only_watches;
  }

  void note_trial(int value_class, bool is_legal) override {
    ++trials_[value_class].tried;
    trials_[value_class].passed += is_legal ? 1 : 0;
  }

  void note_features(int form, std::span<const Term> terms, bool were_chosen, Word odds,
                     Word total) override {
    constexpr float negligible = 1e-3F;
    if (std::exchange(last_form_, form) != form) ++episode_->forms[form].open;
    if (were_chosen) chosen_ = form;
    const float surprise = (were_chosen ? 1.0F : 0.0F) - static_cast<float>(odds) / static_cast<float>(total);
    if (std::abs(surprise) < negligible) return;
    if (!is_open_[form]) open_.push_back(form);
    is_open_[form] = true;
    for (const Term& term : terms) sums_[term.feature] += surprise * static_cast<float>(term.value);
  }

  void end_choice() override {
    if (chosen_ != absent) {
      ++episode_->forms[chosen_].chosen;
      was_taken_[chosen_] = true;
    }
    chosen_ = last_form_ = absent;
    if (only_watches_) file();
  }

  void file() {
    constexpr float negligible = 0.1F;
    for (const int form : open_) {
      const FormFeatures& laid = features_.forms[form];
      const float chance = -sums_[laid.first + choice_made] / feature_one;
      const bool is_stretched = !only_watches_ && !was_taken_[form] && chance > 0 && chance < 1;
      const float stretch = is_stretched ? 1 / std::sqrt(chance) : 1;
      cells_.clear();
      for (int feature = laid.first; feature < laid.end; ++feature) {
        const float sum = std::exchange(sums_[feature], 0.0F);
        if (std::abs(sum) > negligible) cells_.push_back({feature - laid.first, stretch * sum / feature_one});
      }
      trail_->surprises.push_back({form, trail_->positions.size() - 1, cells_, stretch});
      is_open_[form] = false;
    }
    open_.clear();
    was_taken_.assign(was_taken_.size(), false);
  }

 private:
  const Features& features_;
  std::vector<TrialCount>& trials_;
  Trail* trail_ = nullptr;
  Episode* episode_ = nullptr;
  bool only_watches_ = false;
  int last_form_ = absent;
  int chosen_ = absent;
  std::vector<float> sums_;  ///< by feature
  std::vector<int> open_;    ///< the forms that have any
  std::vector<bool> is_open_;
  std::vector<bool> was_taken_;
  std::vector<Cell> cells_;
};

Classroom::Classroom(const Engine& prepared, const Features& features)
    : prepared_(prepared), features_(features), engine_(prepared), trials_(features.classes) {}

Classroom::~Classroom() = default;

Episode Classroom::play(std::span<const Player> players, std::uint64_t seed) {
  engine_ = prepared_;
  engine_.reseed(seed);
  State& state = engine_.state();
  Episode episode{.forms = std::vector<FormCount>(features_.forms.size())};
  episode.trails.resize(std::ranges::count_if(players, &Player::is_followed));
  while (notes_.size() < episode.trails.size()) notes_.emplace_back(features_, trials_);
  Tutor tutor{std::vector<Lesson>(state.seats.size())};
  std::vector<SideId> followed;
  auto player = players.begin();
  for (SideId side{0}; side < std::ssize(state.seats); ++side) {
    if (state.seats[side].holder != pupil) continue;
    state.seats[side].holder = player->holder;
    Lesson& lesson = tutor.lessons[side] = {player->policy, nullptr, player->holder != pupil};
    if (!player++->is_followed) continue;
    notes_[followed.size()].begin(episode.trails[followed.size()], episode, lesson.only_watches);
    lesson.notes = &notes_[followed.size()];
    followed.push_back(side);
  }
  state.options.tutor = &tutor;
  try {
    play_out(followed, episode);
  } catch (const RuleError& error) {
    episode.error = error;
    for (std::size_t i = 0; i < followed.size(); ++i) notes_[i].file();
    episode.trails.clear();
  }
  state.options.tutor = nullptr;
  episode.turns = state.clock.turn;
  for (int i = 0; i < features_.classes; ++i) {
    if (trials_[i].tried > 0) episode.trials.emplace_back(i, std::exchange(trials_[i], {}));
  }
  return episode;
}

void Classroom::play_out(std::span<const SideId> followed, Episode& episode) {
  State& state = engine_.state();
  for (Trail& trail : episode.trails) trail.positions.emplace_back();
  for (Stop stop = Stop::turn_start; stop != Stop::over;) {
    stop = engine_.run(Until::turn_start);
    if (stop == Stop::waiting) throw std::logic_error("a game of training cannot wait for a person");
    const std::vector<Standing> table = standings(state, the_umpire);
    const std::vector<Position> positions =
        positions_of(state, *state.options.tutor->lessons[followed.front()].policy, table, followed);
    for (std::size_t i = 0; i < followed.size(); ++i) {
      notes_[i].file();
      episode.trails[i].positions.push_back(positions[i]);
      const auto own = std::ranges::find(table, followed[i], &Standing::side);
      if (stop == Stop::over && own != table.end() && own->leads)
        episode.trails[i].win = 1.0 / static_cast<double>(std::ranges::count_if(table, &Standing::leads));
    }
  }
}

}  // namespace muster::learning
