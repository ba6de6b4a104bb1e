// What changed in the world, in sentences, where the rules' own messages have not said so.
#pragma once

#include <span>

#include "publish/view/history.hpp"
#include "publish/view/sentences.hpp"

namespace muster {

/// The net changes over these events, which are all the reader's. The payments of the side that is
/// `accounted` are left to its accounts.
std::vector<std::string> other_changes(const Narrator& narrator, std::span<const Event* const> events,
                                       const Trace& accounted);

/// What the reader has gained and lost over these events, unless one of the `told` names it.
std::vector<std::string> gains_and_losses(const Narrator& narrator, std::span<const Event* const> events,
                                          std::span<const std::string> told);

}  // namespace muster
