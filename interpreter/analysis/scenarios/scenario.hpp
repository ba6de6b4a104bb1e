// Runs a campaign's scenarios on the same engine as a game, with a script in place of players and dice.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "compile/compiler.hpp"
#include "engine/error.hpp"
#include "engine/state.hpp"
#include "program/program.hpp"

namespace muster {

struct ScenarioResult {
  std::shared_ptr<const Campaign> amended;  ///< the rules that the rest is about, if it made an amendment
  std::optional<RuleError> failure;
  std::vector<Event> events;           ///< up to the failure
  std::vector<std::uint32_t> covered;  ///< by Program::coverage point
  std::int64_t steps = 0;              ///< that it took
  std::optional<State> ending;         ///< the rest of the game as it was left, if it passed
};

/// Is shown each request once it has its reply, and before the rules go on.
using ReplyWatcher = std::function<void(const State&, const Request&)>;

ScenarioResult run_scenario(const Campaign& rules, const Scenario& scenario, const ReplyWatcher& watcher = {},
                            const std::shared_ptr<const Accelerator>& accelerator = nullptr);

/// What scenarios and transcripts have reached, together.
class Coverage {
 public:
  explicit Coverage(const Program& program) : program_(&program), reached_(program.coverage.size()) {}

  void add(std::span<const std::uint32_t> covered);
  /// In order of file and position.
  [[nodiscard]] std::vector<CoveragePoint> missed() const;

 private:
  const Program* program_;
  std::vector<bool> reached_;
};

}  // namespace muster
