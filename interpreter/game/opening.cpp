#include "game/opening.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "game/lines.hpp"
#include "rules/shelf.hpp"
#include "sheets/reader.hpp"

namespace muster {
namespace {

namespace fs = std::filesystem;

Rules compile_loaded(RuleSet loaded, Diagnostics& diagnostics, CompileOptions options) {
  games::refuse_errors(diagnostics, loaded.sources);
  Rules rules = std::make_shared<Campaign>(std::move(loaded), diagnostics, options);
  games::refuse_errors(diagnostics, rules->rules().sources);
  return rules;
}

/// What lies in the library is named from there, and anything else by its full path.
std::string lasting_name(const std::string& typed, const std::string& library) {
  std::error_code ignored;
  const std::vector<std::string> files = rules_files_for((fs::path(".") / typed).string());
  const auto is_there = [&](const std::string& file) { return fs::is_regular_file(file, ignored); };
  if (std::none_of(files.begin(), files.end(), is_there)) return typed;
  fs::path place = fs::weakly_canonical(fs::absolute(typed, ignored), ignored);
  if (place.filename() == "campaign.rules" || !place.has_filename()) place = place.parent_path();
  const fs::path within =
      library.empty() ? fs::path() : place.lexically_relative(fs::weakly_canonical(library, ignored));
  return (within.empty() || *within.begin() == ".." ? place : within).generic_string();
}

}  // namespace

Rules compile_rules(const CampaignPath& path, CompileOptions options) {
  Diagnostics diagnostics;
  return compile_loaded(load_rules(path, diagnostics), diagnostics, options);
}

Rules compile_rules(const Bundle& bundle, CompileOptions options) {
  Diagnostics diagnostics;
  return compile_loaded(load_rules(bundle, diagnostics), diagnostics, options);
}

void name_campaign(Opening& opening, const CampaignPath& path) {
  opening.campaign = lasting_name(path.campaign, path.library);
  opening.overlays.clear();
  for (const std::string& overlay : path.overlays)
    opening.overlays.push_back(lasting_name(overlay, path.library));
}

CampaignPath find_campaign(const Opening& opening, const std::string& library) {
  // A folder of the same name in the working directory is not the bundled campaign.
  const auto place = [&](const std::string& name) {
    std::error_code ignored;
    const fs::path bundled = fs::path(library) / name;
    return fs::exists(bundled, ignored) ? bundled.string() : name;
  };
  CampaignPath path{.campaign = place(opening.campaign), .library = library};
  for (const std::string& overlay : opening.overlays) path.overlays.push_back(place(overlay));
  return path;
}

std::vector<std::pair<int, Word>> read_settings(const Program& program,
                                                std::span<const std::string> settings) {
  std::vector<std::string> names;
  for (const Global& global : program.globals) {
    if (global.role == Global::Role::setting) names.push_back(global.name);
  }
  std::vector<std::pair<int, Word>> values;
  for (const std::string& setting : settings) {
    std::string_view rest = setting;
    const std::string name = games::take_field(rest, "=");
    if (!rest.starts_with('='))
      throw GameError(fmt::format("write the setting \"{}\" as NAME=VALUE", setting));
    if (std::find(names.begin(), names.end(), name) == names.end()) {
      throw GameError(fmt::format(
          "{} has no setting \"{}\". {}", program.title, name,
          names.empty() ? "It has none." : fmt::format("It has: {}.", games::joined(names, ", "))));
    }
    const int global = find_named(program.globals, name);
    const Reading value = read_setting(program, program.globals[global].type, rest.substr(1));
    if (!value.refusal.empty()) throw GameError(fmt::format("setting {}: {}", name, value.refusal));
    values.emplace_back(global, value.values.front());
  }
  return values;
}

}  // namespace muster
