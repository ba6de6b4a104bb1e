// Serving a game until Ctrl-C.
#pragma once

#include "service/umpire/links.hpp"
#include "site/site.hpp"

namespace muster::web {

struct ServeOptions {
  std::string game;
  std::string address = "127.0.0.1";
  int port = service::usual_port;
  std::optional<std::string> base;
  site::SiteOptions site;
};

struct Serving {
  service::Response<service::Links> links;
  int port = 0;
  bool is_loopback = false;
};

/// Calls `started` once it is listening. Throws service::Error.
void serve(service::Context& context, const ServeOptions& options,
           const std::function<void(Serving)>& started);

}  // namespace muster::web
