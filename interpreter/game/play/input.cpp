#include "game/play/input.hpp"

#include <algorithm>
#include <array>

#include "game/play/lines.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

/// By InputType.
constexpr std::array<std::string_view, 11> input_verbs = {"advance", "step",     "orders",  "adds",
                                                          "answers", "defaults", "decrees", "seat",
                                                          "dice",    "rerolls",  "amends"};

}  // namespace

std::string write_input(const Input& input) {
  using namespace games;
  std::string verb(input_verbs.at(static_cast<std::size_t>(input.type)));
  if (input.only_runs()) return verb;
  std::string written = (input.side.empty() ? "umpire" : quoted_if(input.side, " :")) + ' ' + verb;
  if (!input.subject.empty())
    written += ' ' + quoted_if(input.subject, input.type == InputType::decree ? " :" : ":");
  if (input.text.empty()) return written;
  if (input.text.find('\n') == std::string::npos && trimmed(input.text) == input.text)
    return written + ": " + input.text;
  written += ':';
  for (const std::string_view line : split(input.text, "\n"))
    written.append(line.empty() ? "\n|" : "\n| ").append(line);
  return written;
}

std::optional<Input> read_input(std::string_view written) {
  using namespace games;
  const std::vector<std::string_view> lines = split(written, "\n");
  std::string_view head = trimmed(lines.front());
  Input input;
  const bool has_speaker = head.find(' ') != std::string_view::npos;
  if (has_speaker) input.side = take_field(head, " ");
  if (input.side == "umpire") input.side.clear();
  const auto* verb = std::find(input_verbs.begin(), input_verbs.end(), take_field(head, " :"));
  if (verb == input_verbs.end()) return std::nullopt;
  input.type = static_cast<InputType>(verb - input_verbs.begin());
  if (has_speaker == input.only_runs()) return std::nullopt;
  input.subject = take_field(head, ":");
  if (!head.empty() && head.front() != ':') return std::nullopt;
  if (!head.empty()) input.text = trimmed(head.substr(1));
  const bool began = !input.text.empty();
  for (std::size_t i = 1; i < lines.size(); ++i) {
    if (!lines[i].starts_with('|')) return std::nullopt;
    if (began || i > 1) input.text += '\n';
    input.text += lines[i].substr(lines[i].starts_with("| ") ? 2 : 1);
  }
  return input;
}

}  // namespace muster
