#include "front/cli/desk/desk_commands.hpp"

#include <algorithm>

#include "front/cli/commands.hpp"
#include "front/cli/printing/output.hpp"

namespace muster {
namespace {

/// Where the quotation that opens at `open` closes, or npos.
std::size_t closing_quote(const std::string& text, std::size_t open) {
  for (std::size_t i = open + 1; i < text.size(); ++i) {
    if (text[i] == text[open]) return i;
    if (text[i] == '\\') ++i;
  }
  return std::string::npos;
}

/// Split at spaces outside quotation marks, which stay. An apostrophe inside a word is only that.
std::vector<std::string> typed_words(const std::string& line) {
  std::vector<std::string> words;
  for (std::size_t begin = line.find_first_not_of(" \t"); begin != std::string::npos;) {
    std::size_t end = begin;
    for (; end < line.size() && line[end] != ' ' && line[end] != '\t'; ++end) {
      if (line[end] != '"' && (line[end] != '\'' || end != begin)) continue;
      if (const std::size_t close = closing_quote(line, end); close != std::string::npos) end = close;
    }
    words.push_back(line.substr(begin, end - begin));
    begin = line.find_first_not_of(" \t", end);
  }
  if (words.size() > 1 && words.front() == "muster") words.erase(words.begin());
  return words;
}

std::string unquoted(const std::string& word) {
  const bool quoted =
      (word.starts_with('"') || word.starts_with('\'')) && closing_quote(word, 0) + 1 == word.size();
  return quoted ? word.substr(1, word.size() - 2) : word;
}

bool declares(const Command& command, std::string_view name) {
  return std::any_of(command.arguments.begin(), command.arguments.end(),
                     [&](const Argument& argument) { return argument.name == name; });
}

/// In `decree announce "Peace"` the marks belong to the statement; around a whole value they only group it.
void unquote_values(const Command& command, Arguments& arguments) {
  for (const Argument& argument : command.arguments) {
    std::vector<std::string> values = arguments.texts(argument.name);
    const bool is_rules_text = argument.name == "EXPR" || argument.name == "STATEMENT";
    if (values.empty() || (is_rules_text && values.size() > 1)) continue;
    std::transform(values.begin(), values.end(), values.begin(), unquoted);
    arguments.set(argument.name, std::move(values));
  }
}

}  // namespace

const Command* desk_command(const std::string& line) {
  const std::vector<std::string> words = typed_words(line);
  return words.empty() ? nullptr : find_command(words.front());
}

int run_at_desk(Console& console, const Command& command, const std::string& line, const Arguments& desk) {
  if (command.name == "play" || command.name == "lsp") throw CommandError("that cannot run at the desk");
  std::vector<std::string> words = typed_words(line);
  words.erase(words.begin());
  const std::string game = desk.text("GAME");
  const bool on_this_game = declares(command, "GAME") && command.name != "new";
  if (on_this_game && !line.starts_with("muster ")) words.insert(words.begin(), "GAME");
  return perform_command(console, command, words, [&](Arguments& arguments) {
    unquote_values(command, arguments);
    if (arguments.text("GAME") == "GAME") arguments.set("GAME", {game});
    if (desk.has("--public") && !arguments.has("--as")) arguments.imply("--public");
  });
}

std::vector<std::string> complete_command(const std::string& typed) {
  const std::size_t last = typed.rfind(' ') + 1;
  std::vector<std::string> choices;
  if (last == 0 || typed.substr(0, last) == "help ") {
    for (const Command& command : all_commands()) choices.push_back(command.name);
    choices.emplace_back("quit");
  } else if (const Command* command = desk_command(typed)) {
    for (const Argument& argument : command->arguments) {
      if (argument.is_option()) choices.push_back(argument.name);
    }
  }
  std::vector<std::string> lines;
  for (const std::string& choice : choices) {
    if (choice.starts_with(typed.substr(last))) lines.push_back(typed.substr(0, last) + choice);
  }
  return lines;
}

}  // namespace muster
