// What happened, from a game's steps. Only events whose audience includes the viewer are read, and
// nothing is said of the steps themselves, whose number would tell of others' inputs.
#pragma once

#include <span>

#include "engine/state.hpp"
#include "game/play/input.hpp"
#include "publish/document/document.hpp"
#include "publish/view/history.hpp"

namespace muster {

enum class NewsDetail : std::uint8_t {
  headlines,  ///< only what the rules said in words
  full,       ///< orders, answers and rolls too, by phase; and then what else changed
};

/// One turn's news. The payments of the side that is `accounted` are left to its accounts.
Blocks news_of_turn(State& state, std::span<const Step> steps, Viewer viewer, NewsDetail detail,
                    const Trace& accounted = {});

/// Those that the viewer was told of. They point into the steps.
std::vector<const Event*> events_told(std::span<const Step> steps, Viewer viewer);

/// The steps of each turn.
std::vector<std::span<const Step>> by_turn(std::span<const Step> steps);

/// "Turn 5: DATE"
std::string turn_title(int turn, const std::string& date);

}  // namespace muster
