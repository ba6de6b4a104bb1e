#include "service/error.hpp"

#include "support/text.hpp"

namespace muster::service {
namespace {

std::string rendered_problems(const Problems& problems) {
  std::string text;
  for (const Diagnostic& each : problems.diagnostics) text += render(each, *problems.sources) + '\n';
  return std::string(trimmed(text));
}

}  // namespace

Error::Error(Kind of_kind, Problems found)
    : std::runtime_error(rendered_problems(found)), kind(of_kind), problems(std::move(found)) {}

}  // namespace muster::service
