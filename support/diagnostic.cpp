#include "support/diagnostic.hpp"

#include <algorithm>
#include <tuple>

#include "support/text.hpp"

namespace muster {
namespace {

Span place_of(const Diagnostic& diagnostic) {
  return diagnostic.labels.empty() ? Span{} : diagnostic.labels.front().span;
}

}  // namespace

void Diagnostics::add(Diagnostic diagnostic) {
  if (is_full() && (diagnostic.severity == Severity::warning || has_errors())) return;
  const bool repeat = std::any_of(all_.begin(), all_.end(), [&](const Diagnostic& other) {
    return place_of(other) == place_of(diagnostic) && other.message == diagnostic.message;
  });
  if (!repeat) all_.push_back(std::move(diagnostic));
}

void Diagnostics::error(Span span, std::string message, std::string hint) {
  add({Severity::error, std::move(message), {{span, {}}}, std::move(hint)});
}

void Diagnostics::warning(Span span, std::string message, std::string hint) {
  add({Severity::warning, std::move(message), {{span, {}}}, std::move(hint)});
}

bool Diagnostics::has_errors() const {
  return std::any_of(all_.begin(), all_.end(),
                     [](const Diagnostic& each) { return each.severity == Severity::error; });
}

std::vector<Diagnostic> Diagnostics::sorted() const {
  std::vector<Diagnostic> result = all_;
  std::stable_sort(result.begin(), result.end(), [](const Diagnostic& a, const Diagnostic& b) {
    const Span first = place_of(a);
    const Span second = place_of(b);
    return std::tie(first.file, first.begin) < std::tie(second.file, second.begin);
  });
  return result;
}

std::string did_you_mean(std::string_view word, std::span<const std::string> candidates) {
  constexpr std::size_t longest_word = 100;
  if (word.size() > longest_word) return {};
  const std::string folded = fold_text(word);
  const std::string* best = nullptr;
  std::size_t too_far = (folded.size() + 1) / 3 + 1;
  if (folded.size() < 3) too_far = 1;
  for (const std::string& candidate : candidates) {
    if (candidate == word || candidate.size() > longest_word) continue;
    const std::size_t distance = edit_distance(folded, fold_text(candidate));
    if (distance < too_far) {
      too_far = distance;
      best = &candidate;
    }
  }
  return best != nullptr ? "Did you mean " + *best + "?" : "";
}

}  // namespace muster
