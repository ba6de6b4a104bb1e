// What the umpire holds for one side: its sheet for the rest of the turn, and its standing orders.
// Orders and questions are kept by name, so a desk outlives an amendment.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/state.hpp"
#include "game/sheets/reader.hpp"
#include "game/sheets/sheet.hpp"

namespace muster {

struct HeldLine {
  std::string form;  ///< the order or question; empty for a pass
  std::string text;
};

struct HeldOrders {
  std::vector<HeldLine> orders;    ///< not yet run
  std::vector<HeldLine> answers;   ///< given ahead, each good once this turn
  std::vector<HeldLine> standing;  ///< answers that last until cancelled
  bool has_sheet = false;
  bool served = false;  ///< the sheet has met a collection that takes any number of orders
  bool waits = false;   ///< the side is to be asked again when its orders have run

  // A standing answer that the rules refuse must not be given again and again.
  std::vector<Word> last_standing;  ///< the question and arguments that one was last given to
  bool refused_since = false;

  /// Files a sheet that has no errors, but for its answers to open questions. Gives the lines it replaced.
  std::vector<std::string> take(const Program& program, const Sheet& sheet, bool add);

  /// Hands over what is held for a collection of orders, or nothing if the side must be asked.
  std::optional<std::vector<WrittenOrder>> hand_over(const Program& program, const Request& request);
  /// Likewise the first held answer that is legal: one given ahead, else a standing one.
  std::optional<Reply> answer(State& state, const Request& request);

  /// Forgets all but the standing orders. Gives the orders that never ran.
  std::vector<std::string> end_turn();

  /// All that is held, as lines of a sheet.
  [[nodiscard]] std::vector<std::string> lines() const;
};

}  // namespace muster
