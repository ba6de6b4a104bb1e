#include <fmt/core.h>

#include <algorithm>

#include "front/cli/commands.hpp"
#include "front/cli/json.hpp"
#include "front/cli/loading.hpp"

namespace muster {
namespace {

Json diagnostic_json(const Diagnostic& diagnostic, const Sources& sources) {
  const Span span = diagnostic.labels.empty() ? Span{} : diagnostic.labels.front().span;
  return located_json(sources, span,
                      {{"severity", diagnostic.severity == Severity::error ? "error" : "warning"},
                       {"message", diagnostic.message},
                       {"hint", diagnostic.hint}});
}

void print_verdict(const std::string& name, const std::vector<Diagnostic>& all) {
  const auto errors = std::count_if(all.begin(), all.end(),
                                    [](const Diagnostic& one) { return one.severity == Severity::error; });
  if (all.empty()) return print_line(name + ": no errors or warnings", Style::good);
  print_line(fmt::format("{}: {}, {}", name, counted(errors, "error"),
                         counted(std::ssize(all) - errors, "warning")));
}

int run_check(const Arguments& arguments) {
  Diagnostics diagnostics;
  const auto campaign = compile_campaign(campaign_path(arguments), diagnostics);
  const Sources& sources = campaign->rules().sources;
  if (arguments.json()) {
    Json list = Json::array();
    for (const Diagnostic& one : diagnostics.sorted()) list.push_back(diagnostic_json(one, sources));
    print_json({{"diagnostics", list}});
  } else {
    print_diagnostics(diagnostics, sources);
    print_verdict(arguments.text("CAMPAIGN"), diagnostics.sorted());
  }
  const bool failed = diagnostics.has_errors() || (arguments.has("--strict") && diagnostics.size() > 0);
  return failed ? exit_failure : exit_success;
}

}  // namespace

Command check_command() {
  return {.name = "check",
          .role = Role::author,
          .summary = "List every error and warning in a campaign's rules and data",
          .arguments = {campaign_argument(),
                        with_option(),
                        {"--strict", "", "Fail on a warning too"},
                        json_option()},
          .examples = {"muster check my-campaign", "muster check border-war --with house.rules"},
          .run = run_check};
}

}  // namespace muster
