// Every command. To add one, define its function in umpire/ or author/, declare it here and list it in
// commands.cpp.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "front/cli/command.hpp"
#include "front/cli/console.hpp"

namespace muster {

Command list_command();
Command new_command();
Command play_command();
Command status_command();
Command orders_command();
Command answer_command();
Command advance_command();
Command send_command();
Command serve_command();
Command links_command();
Command address_command();
Command deadline_command();
Command umpire_command();
Command verify_command();
Command report_command();
Command map_command();
Command briefing_command();
Command chronicle_command();
Command export_command();
Command show_command();
Command why_command();
Command ledger_command();
Command history_command();
Command transcript_command();
Command decree_command();
Command undo_command();
Command redo_command();
Command correct_command();
Command amend_command();
Command seat_command();
Command dice_command();
Command accept_command();
Command backup_command();
Command restore_command();

Command init_command();
Command check_command();
Command test_command();
Command run_command();
Command replay_command();
Command odds_command();
Command simulate_command();
Command train_command();
Command rulebook_command();
Command rulings_command();
Command points_command();
Command borders_command();
Command fmt_command();
Command lsp_command();
Command help_command();

/// In the order that help lists them.
const std::vector<Command>& all_commands();
/// Null if there is none of that name.
const Command* find_command(const std::string& name);
/// "Did you mean status?", or empty if no command's name is near.
std::string guess_command(const std::string& word);
/// Throws UsageError if there is none.
const Command& command_named(const std::string& name);

/// Prints the command's help if `words` ask for it. Otherwise reads them, and lets `adjust` change what was
/// read.
int perform_command(Console& console, const Command& command, const std::vector<std::string>& words,
                    const std::function<void(Arguments&)>& adjust = {});

/// Runs the words that follow `muster`, reports whatever goes wrong, and gives the exit status.
int run_command_line(const std::vector<std::string>& words);

}  // namespace muster
