// The private links by which people reach a served game. They are kept in GAME.private.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "service/context.hpp"
#include "service/response.hpp"
#include "service/visit.hpp"

namespace muster::service {

inline constexpr int usual_port = 8470;

struct PageLink {
  std::string side;  ///< or "umpire" or "public"
  std::string player;
  std::string url;
  std::string who;     ///< "Rome (Ann)"
  std::string remark;  ///< for whoever is handed it
};

struct Links {
  std::string title;
  std::string base;  ///< with no slash at its end
  std::string host;
  bool is_private = false;  ///< nobody can overhear a link on its way there
  std::vector<PageLink> links;
};

struct LinksRequest {
  std::optional<std::string> base;     ///< it is remembered
  std::optional<std::string> serving;  ///< where a server is starting; used only if no base was ever given
  std::optional<std::string> revoked;  ///< a player, a side, "umpire" or "public"
};

/// Makes any that are missing, and so a new one in place of any that is revoked.
Response<Links> links(Context& context, const Visit& visit, const LinksRequest& request);

/// A page of QR codes, for the file's owner alone to read.
void write_link_cards(const Links& links, const std::string& path);

}  // namespace muster::service
