// Writing a transcript. Only inputs begin with ">", and every line of an event is indented, so no text
// of a player's or an author's can be taken for an input.
#pragma once

#include <string>
#include <vector>

#include "game/play/session.hpp"

namespace muster::games {

inline constexpr std::string_view transcript_title = "muster transcript 1";

class TranscriptWriter {
 public:
  /// `as_played` is a patch from the campaign that `config` names to the rules that were used.
  TranscriptWriter(const GameConfig& config, const std::string& as_played, Viewer viewer);

  /// `session` gives the names of the sides.
  void add(const Step& step, Session& session);
  /// With the standings, or who is awaited.
  std::string finish(Session& session);
  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  void add_lines(std::string_view first_prefix, std::string_view prefix, std::string_view lines);

  Viewer viewer_;
  int turn_ = -1;
  std::string text_;
};

}  // namespace muster::games
