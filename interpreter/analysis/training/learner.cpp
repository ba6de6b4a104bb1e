#include "analysis/training/learner.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <numbers>

#include "support/platform/process.hpp"

namespace muster::learning {
namespace {

constexpr double points_in_a_nat = doubling / std::numbers::ln2;
constexpr double fading = 0.95;

}  // namespace

Learner::Learner(Policy start)
    : policy_(std::move(start)),
      weights_(policy_.weights.begin(), policy_.weights.end()),
      tried_(policy_.rates.size()),
      passed_(policy_.rates.size()) {
  for (int form = 0; form < std::ssize(policy_.knows); ++form) {
    const FormFeatures& laid = policy_.features->forms[form];
    if (policy_.knows[form] || laid.slots.empty()) continue;
    policy_.knows[form] = true;
    // Twice as many choices make each half as likely.
    weights_[laid.first + choice_count] = -2 * doubling;
    // Most orders cannot be given twice for one subject.
    weights_[laid.first + earlier_same] = -4 * doubling;
  }
  anchor_ = weights_;
  round_weights();
}

void Learner::count(std::span<const Episode> episodes) {
  for (double& count : tried_) count *= fading;
  for (double& count : passed_) count *= fading;
  for (const Episode& episode : episodes) {
    for (const auto& [value_class, count] : episode.trials) {
      tried_[value_class] += count.tried;
      passed_[value_class] += count.passed;
    }
    longest_game_ = std::max(longest_game_, episode.turns);
  }
  policy_.usual_turns = std::max(longest_game_, 1);
  for (std::size_t i = 0; i < tried_.size(); ++i) {
    // A class that has gone untried for long is given another chance.
    if (tried_[i] > 0)
      policy_.rates[i] = static_cast<int>((full_rate * passed_[i] + untried_rate) / (tried_[i] + 1));
  }
}

void Learner::step(std::span<const Verdict> verdicts, const Stride& stride, unsigned jobs) {
  const std::vector<FormFeatures>& forms = policy_.features->forms;
  std::vector<std::vector<Observation>> observations(forms.size());
  for (const Verdict& verdict : verdicts)
    observations[verdict.surprise->form].push_back(
        {verdict.surprise->cells, verdict.advantage / verdict.surprise->stretch});
  std::atomic<std::size_t> next = 0;
  platform::run_on_threads(jobs, [&] {
    for (std::size_t form = next++; form < forms.size(); form = next++)
      step_form(forms[form], observations[form], stride);
  });
  round_weights();
}

void Learner::step_form(const FormFeatures& form, std::span<const Observation> observations,
                        const Stride& stride) {
  if (observations.empty()) return;
  for (int i = form.first; i < form.end; ++i) weights_[i] -= stride.decay * (weights_[i] - anchor_[i]);
  const std::vector<double> change = fit(observations, form.end - form.first, stride.ridge);
  double squares = 0;
  double greatest = 0;
  for (const Observation& observation : observations) {
    const double effect = dot(observation.cells, change);
    squares += effect * effect;
    greatest = std::max(greatest, std::abs(effect));
  }
  if (squares == 0) return;
  // The mean alone would let one lucky use of a rare order make it a habit.
  const double size = std::max(std::sqrt(squares / static_cast<double>(observations.size())), greatest / 8);
  const double length = std::min(stride.length, stride.most / size);
  for (std::size_t i = 0; i < change.size(); ++i)
    weights_[form.first + i] += length * points_in_a_nat * change[i];
}

void Learner::discourage_orders(double points) {
  const Features& features = *policy_.features;
  for (int form = 0; form < features.first_question; ++form) {
    if (policy_.knows[form]) weights_[features.forms[form].first + choice_made] -= points;
  }
}

void Learner::loosen(double factor) {
  sharpen(factor);
  anchor_ = weights_;
}

void Learner::sharpen(double factor) {
  for (double& weight : anchor_) weight *= factor;
  for (double& weight : weights_) weight *= factor;
  round_weights();
}

void Learner::round_weights() {
  for (std::size_t i = 0; i < weights_.size(); ++i) {
    weights_[i] = std::clamp<double>(weights_[i], -most_weight, most_weight);
    policy_.weights[i] = static_cast<int>(std::round(weights_[i]));
  }
}

}  // namespace muster::learning
