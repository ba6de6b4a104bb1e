#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "front/cli/commands.hpp"
#include "front/cli/files.hpp"
#include "front/cli/printing/output.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

/// "river-war" gives "River War", escaped to stand between quotes.
std::string title_for_folder(const std::filesystem::path& folder) {
  std::string title;
  for (char byte : terminal_safe(platform::real_path(folder / "file").parent_path().filename().string())) {
    if (byte == '-' || byte == '_' || byte == '\n') byte = ' ';
    if (byte >= 'a' && byte <= 'z' && (title.empty() || title.back() == ' ')) byte += 'A' - 'a';
    if (byte == '"' || byte == '\\' || byte == '{') title += '\\';
    title += byte;
  }
  return title;
}

void fill_blank(std::string& text, std::string_view blank, const std::string& value) {
  if (const std::size_t at = text.find(blank); at != std::string::npos) text.replace(at, blank.size(), value);
}

void check_base_is_bundled(const std::string& base) {
  const std::vector<std::string> names = bundled_campaigns();
  if (std::find(names.begin(), names.end(), base) != names.end()) return;
  const std::string guess = did_you_mean(base, names);
  throw CommandError(fmt::format("there is no bundled campaign \"{}\"", base),
                     !guess.empty() ? guess
                                    : "`muster list` names them. To vary a campaign of your own, write a "
                                      ".rules file and lay it over with --with.");
}

int run_init(const Arguments& arguments) {
  const std::filesystem::path folder = arguments.text("DIR");
  const bool is_variant = arguments.has("--extends");
  if (folder.empty()) throw UsageError("DIR is empty");
  if (is_variant) check_base_is_bundled(arguments.text("--extends"));

  // A template's first file is not called campaign.rules, or it would be listed as a campaign.
  std::map<std::string, std::string> files;
  const auto source =
      std::filesystem::path(library_folder()) / "templates" / (is_variant ? "variant" : "campaign");
  for (const platform::Path& file : platform::list_folder(source)) {
    const std::filesystem::path name = file.filename();
    const std::filesystem::path target = folder / (name == "main.rules" ? "campaign.rules" : name);
    if (platform::is_taken(target)) {
      throw CommandError(target.string() + " is there already", "Choose a new folder.");
    }
    std::string& text = files[target] = read_input_file(file);
    fill_blank(text, "$BASE", arguments.text("--extends"));
    fill_blank(text, "$TITLE", title_for_folder(folder));
  }
  for (const auto& [path, text] : files) {
    write_user_file(path, text);
    print_line("Wrote " + path);
  }
  print_line("\nEdit the rules, then:");
  const std::string typed = shell_word(folder);
  print_table({{"muster check " + typed, "find mistakes"},
               {"muster test " + typed, "run the scenarios"},
               {"muster run " + typed, "watch bots play a game"}},
              "  ");
  return exit_success;
}

}  // namespace

Command init_command() {
  return {.name = "init",
          .role = Role::author,
          .summary = "Start a campaign, or a variant of a bundled one, that already runs",
          .details = "No existing file is overwritten.",
          .arguments = {{"DIR", "", "The folder to make"},
                        {"--extends", "CAMPAIGN", "The bundled campaign to vary"}},
          .examples = {"muster init river-war", "muster init our-border-war --extends border-war"},
          .run = run_init};
}

}  // namespace muster
