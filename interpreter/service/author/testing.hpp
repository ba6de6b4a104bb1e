// Running a campaign's scenarios and replaying its transcripts.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "service/campaign_choice.hpp"
#include "service/context.hpp"
#include "service/response.hpp"

namespace muster::service {

struct TestResult {
  enum class Kind : std::uint8_t { scenario, transcript };
  Kind kind = Kind::scenario;
  std::string name;
  std::string error;  ///< empty if it passed
  Problems problems;  ///< the same, for a scenario
  /// What happened in a scenario, each after its audience: all of it if asked for, or what led to a failure.
  std::vector<std::string> events;
  std::size_t events_left_out = 0;
};

struct Unreached {
  FilePlace place;
  std::string where;  ///< "FILE:LINE:COLUMN"
  std::string what;
};

struct CoverageResult {
  std::size_t reached = 0;
  std::vector<Unreached> missed;
};

struct Tested {
  std::vector<TestResult> results;
  std::size_t scenarios = 0;
  std::size_t transcripts = 0;
  std::size_t failed = 0;
  std::optional<CoverageResult> coverage;
};

/// Transcripts record the rules as they stand, so they are left out under house rules.
struct TestRequest {
  CampaignChoice campaign;
  std::optional<std::string> only;  ///< the tests with this in their name or their file's
  bool all_events = false;
  bool coverage = false;
  bool covers_common = false;                        ///< count the library's shared rules too
  std::function<void(const TestResult&)> on_result;  ///< if set, it is called as each test ends
};

Tested run_tests(const Context& context, const TestRequest& request);

}  // namespace muster::service
