#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "compile/load/file_source.hpp"
#include "front/cli/commands.hpp"
#include "front/cli/files.hpp"
#include "front/cli/loading.hpp"
#include "front/cli/printing/outcome.hpp"
#include "front/cli/printing/output.hpp"
#include "front/cli/session.hpp"
#include "game/store/campaign_location.hpp"

namespace muster {
namespace {

std::string file_name_of(const std::string& name) { return std::filesystem::path(name).filename(); }

std::vector<std::string>::iterator find_overlay(Bundle& bundle, const std::string& name) {
  return std::find_if(bundle.overlays.begin(), bundle.overlays.end(),
                      [&](const std::string& laid) { return file_name_of(laid) == file_name_of(name); });
}

/// Lays the file `name` of another bundle on top, or in the place of an earlier one with its file name.
/// It gets a root of its own, so that it cannot displace any of the campaign's files.
void lay_overlay(Bundle& bundle, const Bundle& from, const std::string& name) {
  auto place = find_overlay(bundle, name);
  if (place == bundle.overlays.end()) place = bundle.overlays.emplace(place);
  const std::string old_root = name.substr(0, name.find('/'));
  const std::string root = fmt::format("with-{}", place - bundle.overlays.begin() + 1);
  *place = root + name.substr(old_root.size());
  for (const auto& [file, text] : from.files) {
    if (file.starts_with(old_root + '/')) bundle.files[root + file.substr(old_root.size())] = text;
    if (file.starts_with(library_root)) bundle.files.emplace(file, text);
  }
}

/// The campaign as it now is on disk, under the house rules that earlier amendments added.
Bundle reread_campaign(const Arguments& arguments, Session& session) {
  const Bundle& present = session.coming_rules()->rules().bundle;
  CampaignPath path = find_campaign(session.config(), library_folder());
  path.campaign = arguments.text("CAMPAIGN", path.campaign);
  if (path.campaign.empty()) {
    throw CommandError(fmt::format("{} is not bundled, nor in the game's folder", session.config().campaign),
                       "Name the CAMPAIGN to read.");
  }
  const std::vector<std::string>& overlays = session.config().overlays;
  for (std::size_t i = path.overlays.size(); i < overlays.size(); ++i)
    print_warning(fmt::format("{} is not read again; name it with --with if it has changed", overlays[i]));
  Bundle bundle = open_campaign(path)->rules().bundle;
  if (!arguments.has("CAMPAIGN") && bundle.main != present.main) {
    throw CommandError("this game's rules no longer come from where it began", "Name the CAMPAIGN to read.");
  }
  for (const std::string& name : present.overlays) {
    if (find_overlay(bundle, name) == bundle.overlays.end()) lay_overlay(bundle, present, name);
  }
  return bundle;
}

Bundle amended_rules(const Arguments& arguments, Session& session) {
  const bool rereads = arguments.has("CAMPAIGN") || !(arguments.has("--with") || arguments.has("--set"));
  Bundle bundle = rereads ? reread_campaign(arguments, session) : session.coming_rules()->rules().bundle;
  Diagnostics ignored;  // a house rule makes no sense alone; the amendment reports what is really wrong
  for (const std::string& file : arguments.texts("--with")) {
    const Bundle alone = load_rules(CampaignPath{file, {}, library_folder(), {}}, ignored).bundle;
    if (alone.main.empty()) throw CommandError(fmt::format("there is no rules file \"{}\"", file));
    lay_overlay(bundle, alone, alone.main);
  }
  return load_rules(bundle, ignored).bundle;
}

std::vector<std::string> changes_from(const Bundle& before, const Amendment& amendment) {
  std::vector<std::string> changes = amendment.settings;
  for (const auto& file : amendment.bundle.files) {
    const auto same = [&](const auto& old) { return old.second == file.second; };
    if (std::none_of(before.files.begin(), before.files.end(), same))
      changes.push_back(file_name_of(file.first));
  }
  return changes;
}

int run_amend(const Arguments& arguments) {
  Game game = open_game(arguments, Access::write);
  const Amendment amendment{amended_rules(arguments, game.session()), arguments.texts("--set"),
                            arguments.texts("--rename")};
  const auto changes = changes_from(game.session().coming_rules()->rules().bundle, amendment);
  const bool at_once = arguments.has("--now") || game.session().at_turn_start();
  const Revision revision = game.amend(amendment, arguments.has("--now"));
  const std::string done = fmt::format("Amended from {}{}.", at_once ? "this turn's start" : "the next turn",
                                       changes.empty() ? "" : ": " + in_a_series(changes));
  return conclude_revision(arguments, game, revision, done, Detail::everything);
}

}  // namespace

Command amend_command() {
  return {
      .name = "amend",
      .role = Role::umpire,
      .summary = "Change the rules of a game in play",
      .details =
          "--with and --set add to the rules that the game holds. Without them, or with CAMPAIGN, the "
          "campaign's files are read again. The state is carried over by name, and earlier turns stand. "
          "An amendment that would lose something is refused, saying what to rename or decree first.",
      .arguments = {game_argument(),
                    {"CAMPAIGN", "", "Where the new rules are; needed unless bundled or beside the game",
                     Takes::optional},
                    with_option(),
                    set_option(),
                    {"--rename", "OLD=NEW", "Say what a kind, thing, state or Kind.field is now called",
                     Takes::several},
                    {"--now", "", "Apply from this turn's start, and replay its inputs"},
                    dry_run_option(),
                    json_option()},
      .examples = {"muster amend war.muster --with house.rules", "muster amend war.muster --now --dry-run"},
      .run = run_amend};
}

}  // namespace muster
