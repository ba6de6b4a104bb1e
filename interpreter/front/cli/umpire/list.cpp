#include <fmt/core.h>

#include "engine/words/describe.hpp"
#include "front/cli/commands.hpp"
#include "front/cli/files.hpp"
#include "front/cli/json.hpp"
#include "front/cli/loading.hpp"
#include "game/sheets/usage.hpp"

namespace muster {
namespace {

struct ListedSetting {
  std::string name;
  std::string usual;
  std::string choices;
  std::string doc;
};

struct Listing {
  std::string name;
  const Program& program;
  std::vector<std::string> sides;
  std::vector<std::string> bots;
  std::vector<ListedSetting> settings;
};

Listing listing_of(const std::string& name, const Program& program) {
  Listing listing{name, program};
  for (const int side : program.seating.things) listing.sides.push_back(program.things[side].shown);
  for (const Bot& bot : program.bots) listing.bots.push_back(bot.name);
  listing.bots.emplace_back("Random");
  State state(program, {});
  for (const Global& global : program.globals) {
    if (global.role != Global::Role::setting) continue;
    const std::string usual = global.type->is(Tag::enumeration)
                                  ? program.enumerations[global.type->index].members[global.initial].name
                                  : describe(state, global.initial, global.type, the_umpire);
    listing.settings.push_back({global.name, usual, expected_of(program, global.type), global.doc});
  }
  return listing;
}

Json listing_json(const Listing& listing) {
  const Seating& seating = listing.program.seating;
  Json settings = Json::array();
  for (const ListedSetting& setting : listing.settings) {
    settings.push_back({{"name", setting.name},
                        {"default", setting.usual},
                        {"takes", setting.choices},
                        {"doc", setting.doc}});
  }
  return {{"name", listing.name},
          {"title", listing.program.title},
          {"summary", listing.program.summary},
          {"players", {{"min", seating.fewest}, {"max", seating.most}, {"default", seating.usual}}},
          {"sides", listing.sides},
          {"settings", settings},
          {"bots", listing.bots}};
}

void print_listing(const Listing& listing, bool in_full) {
  const Seating& seating = listing.program.seating;
  print(listing.name, Style::bold);
  print_line(": " + listing.program.title);
  std::vector<std::string> settings;
  std::vector<std::vector<std::string>> explained;
  for (const ListedSetting& setting : listing.settings) {
    settings.push_back(setting.name + "=" + setting.usual);
    explained.push_back({settings.back(), fmt::format("{}. {}", capitalised(setting.choices), setting.doc)});
  }
  std::vector<std::vector<std::string>> rows;
  if (!listing.program.summary.empty()) rows.push_back({"about", listing.program.summary});
  rows.push_back(
      {"players", seating.fewest == seating.most
                      ? std::to_string(seating.most)
                      : fmt::format("{} to {}, usually {}", seating.fewest, seating.most, seating.usual)});
  rows.push_back({"sides", join(listing.sides, ", ")});
  if (in_full) rows.push_back({"bots", join(listing.bots, ", ")});
  if (!settings.empty()) rows.push_back({"settings", in_full ? "" : join(settings, ", ")});
  print_table(rows, "  ");
  if (in_full) print_table(explained, "    ");
}

int run_list(const Arguments& arguments) {
  arguments.refuse_both("CAMPAIGN", "--names");
  arguments.refuse_both("--names", "--json");
  const bool one = arguments.has("CAMPAIGN");
  const std::vector<std::string> names = one ? arguments.texts("CAMPAIGN") : bundled_campaigns();
  if (arguments.has("--names")) {
    print_line(join(names, "\n"));
    return exit_success;
  }
  Json campaigns = Json::array();
  for (const std::string& name : names) {
    const std::string library = library_folder();
    const auto campaign = open_campaign({one ? name : library + "/" + name, {}, library, {}});
    const Listing listing = listing_of(name, campaign->program());
    if (arguments.json()) {
      campaigns.push_back(listing_json(listing));
    } else {
      if (name != names.front()) print_line();
      print_listing(listing, one);
    }
  }
  if (arguments.json()) print_json({{"campaigns", campaigns}});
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
