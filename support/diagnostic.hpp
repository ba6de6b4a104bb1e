// A diagnostic is data. Every stage reports into one list, and `render` alone draws them.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/source.hpp"

namespace muster {

enum class Severity : std::uint8_t { error, warning };

struct Label {
  Span span;
  std::string text;
};

struct Diagnostic {
  Severity severity = Severity::error;
  std::string message;
  std::vector<Label> labels;  ///< the first is where the mistake is
  std::string hint;           ///< what to do about it
};

class Diagnostics {
 public:
  /// Drops a repeat of the same message at the same place, so a rule lowered twice is blamed once.
  void add(Diagnostic diagnostic);
  void error(Span span, std::string message, std::string hint = {});
  void warning(Span span, std::string message, std::string hint = {});

  [[nodiscard]] bool has_errors() const;
  /// In order of file and position.
  [[nodiscard]] std::vector<Diagnostic> sorted() const;
  [[nodiscard]] std::size_t size() const { return all_.size(); }
  /// Nobody reads more than this, so no more are kept, unless one would be the only error.
  [[nodiscard]] bool is_full() const { return all_.size() >= max_kept; }

 private:
  static constexpr std::size_t max_kept = 1000;
  std::vector<Diagnostic> all_;
};

/// Title, file, line, column, the source lines with their labels, and the hint.
std::string render(const Diagnostic& diagnostic, const Sources& sources, bool colour = false);

/// "Did you mean X?" for the candidate nearest to `word`, or empty if none is near.
std::string did_you_mean(std::string_view word, std::span<const std::string> candidates);

}  // namespace muster
