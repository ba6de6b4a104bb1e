#include "game/lines.hpp"

#include <algorithm>

#include "grammar/text.hpp"

namespace muster::games {

std::vector<std::string_view> parts_of(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(separator, start), text.size());
    parts.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return parts;
}

std::string quoted_if(std::string_view text, std::string_view awkward) {
  const bool is_plain = !text.empty() && trimmed(text) == text &&
                        text.find_first_of(awkward) == std::string_view::npos &&
                        text.find_first_of("\"\n") == std::string_view::npos;
  if (is_plain) return std::string(text);
  std::string written = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\' || c == '\n') written += '\\';
    written += c == '\n' ? 'n' : c;
  }
  return written + '"';
}

std::string take_field(std::string_view& text, std::string_view stops) {
  std::string field;
  std::size_t end = 1;
  if (text.starts_with('"')) {
    for (; end < text.size() && text[end] != '"'; ++end) {
      const bool escaped = text[end] == '\\' && end + 1 < text.size();
      end += escaped ? 1 : 0;
      field += escaped && text[end] == 'n' ? '\n' : text[end];
    }
    ++end;
  } else {
    end = text.find_first_of(stops);
    field = trimmed(text.substr(0, end));
  }
  text.remove_prefix(std::min(text.find_first_not_of(' ', end), text.size()));
  return field;
}

GameError located(const Program& program, const RuleError& error) {
  std::string message = render(error.diagnostic(), *program.sources);
  message.erase(message.find_last_not_of('\n') + 1);
  return GameError{message};
}

void refuse_errors(const Diagnostics& diagnostics, const Sources& sources) {
  if (!diagnostics.has_errors()) return;
  std::string message;
  for (const Diagnostic& diagnostic : diagnostics.sorted()) {
    if (diagnostic.severity == Severity::error) message += render(diagnostic, sources) + '\n';
  }
  throw GameError(std::string(trimmed(message)));
}

}  // namespace muster::games
