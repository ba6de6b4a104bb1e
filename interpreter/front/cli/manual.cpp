#include <fmt/core.h>

#include "front/cli/commands.hpp"
#include "front/cli/help.hpp"
#include "front/cli/printing/output.hpp"

namespace muster {
namespace {

std::string roff_line(std::string_view text) {
  std::string line = "\\&";
  for (const char c : text) {
    switch (c) {
      case '\\': line += "\\e"; break;
      case '-': line += "\\-"; break;
      case '\'': line += "\\(aq"; break;
      case '`': line += "\\(ga"; break;
      default: line += c;
    }
  }
  return line + "\n";
}

std::string manual_section(const Command& command) {
  std::string page = ".SS\n" + roff_line(usage_of(command)) + roff_line(command.summary + ".");
  if (!command.details.empty()) page += roff_line(command.details);
  for (const Argument& argument : command.arguments) {
    page += ".TP\n.B\n" + roff_line(spelling_of(argument)) + roff_line(argument.help + ".");
  }
  page += ".PP\n.EX\n";
  for (const std::string& example : command.examples) page += roff_line(example);
  return page + ".EE\n";
}

std::string completion_case(const Command& command) {
  std::vector<std::string> options = {"--help"};
  bool takes_campaign = false;
  for (const Argument& argument : command.arguments) {
    if (argument.is_option()) options.push_back(argument.name);
    takes_campaign = takes_campaign || argument.name == "CAMPAIGN";
  }
  return fmt::format("    {}) options='{}'{} ;;\n", command.name, join(options, " "),
                     takes_campaign ? " names=$(\"$1\" list --names)" : "");
}

}  // namespace

std::string manual_page() {
  std::string page = fmt::format(".TH MUSTER 6 \"\" \"{}\"\n", version_line()) + R"(.SH NAME
muster \- run tabletop wargame campaigns from rules written as text
.SH SYNOPSIS
.B muster
COMMAND [ARGUMENTS]
.SH DESCRIPTION
A campaign is a folder of rules, and a game is one file.
SIDE is a side or its player's name.
Results go to standard output, and diagnostics to standard error.
)";
  for (const Role role : {Role::umpire, Role::author}) {
    page += role == Role::umpire ? ".SH COMMANDS FOR UMPIRES\n" : ".SH COMMANDS FOR AUTHORS\n";
    for (const Command& command : all_commands()) {
      if (command.role == role) page += manual_section(command);
    }
  }
  return page + R"(.SH EXIT STATUS
0 for success, 1 for bad input or a failed check, 2 for a wrong command line.
.SH ENVIRONMENT
.TP
.B MUSTER_LIBRARY
The folder of bundled campaigns.
.TP
.B NO_COLOR
Turns colour off.
)";
}

std::string completion_script() {
  std::vector<std::string> names;
  std::string cases;
  for (const Command& command : all_commands()) {
    names.push_back(command.name);
    cases += completion_case(command);
  }
  return fmt::format(R"(# shellcheck shell=bash disable=SC2207
_muster() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} options='--help --version' names=''
  case ${{COMP_WORDS[1]}} in
{}  esac
  if ((COMP_CWORD == 1)) || [[ ${{COMP_WORDS[1]}} == help ]]; then names='{}'; fi
  if [[ $word == -* ]]; then names=$options; fi
  COMPREPLY=($(compgen -W "$names" -- "$word"))
}}
complete -o default -F _muster muster
)",
                     cases, join(names, " "));
}

}  // namespace muster
