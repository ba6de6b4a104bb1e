// Events as the sentences of a report. `text_of` gives the terser lines of transcripts and the desk.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "engine/state.hpp"

namespace muster {

/// Tells one reader, and calls his own side "you".
class Narrator {
 public:
  Narrator(State& state, Viewer reader);

  [[nodiscard]] Viewer reader() const { return reader_; }
  [[nodiscard]] const Program& program() const { return program_; }
  [[nodiscard]] bool is_reader(const std::string& name) const { return name == own_name_; }
  /// The name, or "you".
  [[nodiscard]] std::string called(const std::string& name) const { return is_reader(name) ? "you" : name; }
  /// "Rome's" or "your"
  [[nodiscard]] std::string whose(const std::string& name) const;

  /// Of a message, a letter, an answer, a refusal or a card.
  [[nodiscard]] std::string of_event(const Event& event) const;
  /// They have one speaker.
  [[nodiscard]] std::string of_orders(std::span<const Speech* const> orders) const;
  /// They differ only in what came up.
  [[nodiscard]] std::string of_rolls(std::span<const Roll* const> rolls) const;

 private:
  [[nodiscard]] std::string of_answer(const Speech& answer) const;

  const Program& program_;
  Viewer reader_;
  std::optional<std::string> own_name_;
};

}  // namespace muster
