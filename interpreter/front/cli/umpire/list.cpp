#include <fmt/core.h>

#include "front/cli/commands.hpp"
#include "front/cli/printing/output.hpp"
#include "service/author/catalogue.hpp"
#include "service/json/json.hpp"

namespace muster {
namespace {

void print_listing(const service::Listing& listing, bool in_full) {
  print(listing.name, Style::bold);
  print_line(": " + listing.title);
  std::vector<std::string> settings;
  std::vector<std::vector<std::string>> explained;
  for (const service::ListedSetting& setting : listing.settings) {
    settings.push_back(setting.name + "=" + setting.usual);
    explained.push_back({settings.back(), fmt::format("{}. {}", capitalised(setting.choices), setting.doc)});
  }
  std::vector<std::vector<std::string>> rows;
  if (!listing.summary.empty()) rows.push_back({"about", listing.summary});
  rows.push_back({"players", listing.min_players == listing.max_players
                                 ? std::to_string(listing.max_players)
                                 : fmt::format("{} to {}, usually {}", listing.min_players,
                                               listing.max_players, listing.usual_players)});
  rows.push_back({"sides", join(listing.sides, ", ")});
  if (in_full) rows.push_back({"bots", join(listing.bots, ", ")});
  if (!settings.empty()) rows.push_back({"settings", in_full ? "" : join(settings, ", ")});
  print_table(rows, "  ");
  if (in_full) print_table(explained, "    ");
}

int run_list(Console& console, const Arguments& arguments) {
  arguments.refuse_both("CAMPAIGN", "--names");
  arguments.refuse_both("--names", "--json");
  if (arguments.has("--names"))
    return print_result(join(service::bundled_names(console.context()), "\n") + '\n');
  const bool one = arguments.has("CAMPAIGN");
  const std::vector<service::Listing> listings =
      one ? std::vector{service::list_campaign(console.context(), arguments.text("CAMPAIGN"))}
          : service::list_bundled(console.context());
  if (arguments.json()) return print_result(service::json_of(listings));
  for (const service::Listing& listing : listings) {
    if (&listing != &listings.front()) print_line();
    print_listing(listing, one);
  }
  return exit_success;
}

}  // namespace

Command list_command() {
  return {.name = "list",
          .role = Role::umpire,
          .summary = "List the bundled campaigns, with their sides and settings",
          .arguments = {{"CAMPAIGN", "", "Explain this one's settings and bots", Takes::optional},
                        {"--names", "", "Print only the names"},
                        json_option()},
          .examples = {"muster list", "muster list dba-battle"},
          .run = run_list};
}

}  // namespace muster
