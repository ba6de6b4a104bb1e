#include "analysis/training/bot_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <set>

#include "support/text.hpp"

namespace muster::learning {
namespace {

/// A thing's name comes from the data, and may hold anything.
std::string in_quotes(const std::string& name) {
  std::string text = "\"";
  for (const char letter : name) {
    if (letter == '"' || letter == '{' || letter == '\\' || letter == '\n') text += '\\';
    text += letter == '\n' ? 'n' : letter;
  }
  return text + '"';
}

std::string guesses_text(const Program& program, const Policy& policy) {
  const Roles& roles = policy.features->roles;
  std::vector<std::string> ways;
  for (const RelationId relation : roles.map) ways.push_back(program.relations[relation].name);
  std::string text = fmt::format("  guess calendar {{ turns: {} }}\n  guess map {{ along: [{}] }}\n",
                                 policy.usual_turns, join(ways, ", "));
  for (const KindId kind : program.kinds.ids()) {
    const KindRoles& known = roles.kinds[kind];
    std::vector<std::string> lines;
    for (const Role role : all_roles) {
      if (known.is_its_own(role)) continue;
      const FieldId field = known.field(role);
      lines.push_back(fmt::format("{}: {}", role_names.at(static_cast<std::size_t>(role)),
                                  field != absent ? "self." + program.fields[field].name : "none"));
    }
    if (program.kinds[kind].role == Kind::Role::plain)
      text += fmt::format("  guess {} {{ {} }}\n", program.kinds[kind].name, join(lines, "; "));
  }
  return text;
}

std::string learnt_text(const Program& program, const Policy& policy, int form, int least) {
  const Features& features = *policy.features;
  const FormFeatures& laid = features.forms[form];
  std::string text = fmt::format("\n  learnt {} {} {{\n", form < features.first_question ? "order" : "answer",
                                 features.declared(program, form).name);
  std::set<std::string> written;
  const auto add = [&](const std::string& name, int number) {
    if (written.insert(name).second) text += fmt::format("    {}: {}\n", in_quotes(name), number);
  };
  const std::vector<std::string> names = features.names(program, form);
  for (int feature = laid.first; feature < laid.end; ++feature) {
    // A block with nothing in it would mean that nothing was learnt.
    if (std::abs(policy.weights[feature]) >= least || feature == laid.first)
      add(names[feature - laid.first], policy.weights[feature]);
  }
  const std::vector<std::string> classes = features.class_names(program, form);
  for (int i = laid.first_class; i < laid.end_class; ++i) {
    if (policy.rates[i] != untried_rate) add(classes[i - laid.first_class], policy.rates[i]);
  }
  return text + "  }\n";
}

}  // namespace

std::string bot_text(const Program& program, const Policy& policy) {
  // A rules file has limits, so the bot of a huge campaign does without its smallest weights.
  constexpr std::size_t most_bytes = 1'900'000;
  constexpr std::ptrdiff_t most_lines = 9'000;
  for (int least = 1;; least *= 2) {
    std::string text =
        fmt::format("bot {} for {} {{\n", trained_bot, program.kinds[program.seating.kind].name);
    text += guesses_text(program, policy);
    std::ptrdiff_t longest = 0;
    for (int form = 0; form < std::ssize(policy.knows); ++form) {
      const std::string block = policy.knows[form] ? learnt_text(program, policy, form, least) : "";
      longest = std::max(longest, std::ranges::count(block, '\n'));
      text += block;
    }
    if (least > most_weight || (text.size() <= most_bytes && longest <= most_lines)) return text + "}\n";
  }
}

}  // namespace muster::learning
