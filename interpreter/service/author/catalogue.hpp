// The bundled campaigns, and what can be chosen when a game of one begins.
#pragma once

#include <string>
#include <vector>

#include "service/context.hpp"

namespace muster::service {

struct ListedSetting {
  std::string name;
  std::string usual;
  std::string choices;  ///< in words
  std::string doc;
};

struct Listing {
  std::string name;
  std::string title;
  std::string summary;
  int min_players = 0;
  int max_players = 0;
  int usual_players = 0;
  std::vector<std::string> sides;
  std::vector<std::string> bots;
  std::vector<ListedSetting> settings;
};

/// Sorted.
std::vector<std::string> bundled_names(const Context& context);

std::vector<Listing> list_bundled(const Context& context);
/// By a bundled name or a path.
Listing list_campaign(const Context& context, const std::string& name);

}  // namespace muster::service
