#include "front/web/serve.hpp"

#include <fmt/core.h>

#include <utility>

#include "front/web/router.hpp"
#include "network/network.hpp"
#include "service/error.hpp"
#include "support/platform/clock.hpp"
#include "support/platform/process.hpp"

namespace muster::web {
namespace {

platform::ListeningSocket socket_for(const ServeOptions& options) try {
  return platform::listen_on(options.address, options.port);
} catch (const std::runtime_error& error) {
  throw service::Error(
      fmt::format("cannot listen on {}, port {}: {}", options.address, options.port, error.what()),
      "Choose another --port, or give --listen one of this computer's addresses, or 0.0.0.0 for all.");
}

std::string own_base(const ServeOptions& options, const platform::ListeningSocket& socket) {
  std::string host = options.address;
  if (socket.is_on_every_address) {
    const std::vector<std::string> addresses = platform::own_addresses();
    host = addresses.empty() ? "localhost" : addresses.front();
  }
  return fmt::format("http://{}:{}", host.find(':') == std::string::npos ? host : '[' + host + ']',
                     socket.port);
}

}  // namespace

void serve(service::Context& context, const ServeOptions& options,
           const std::function<void(Serving)>& started) {
  constexpr int milliseconds_between_looks = 200;
  platform::survive_closed_pipes();
  const platform::Interruptible interruptible;
  const platform::ListeningSocket socket = socket_for(options);
  std::optional<Router> router;
  const Network::ServeFor serve_for =
      network().http_server(socket, [&](const http::Request& request) { return router->respond(request); });
  auto links = service::links(context, {options.game, the_umpire},
                              {.base = options.base, .serving = own_base(options, socket)});
  site::Site site(context, options.game, options.site);
  router.emplace(site, links.value.host, !socket.is_loopback);
  started({std::move(links), socket.port, socket.is_loopback});

  platform::Worker courier;
  std::function<void()> delivery;
  for (std::int64_t ticked = 0; !interruptible.was_interrupted(); serve_for(milliseconds_between_looks)) {
    const std::int64_t now = platform::time_now();
    if (std::function<void()> latest = now != std::exchange(ticked, now) ? site.tick(now) : nullptr)
      delivery = std::move(latest);
    if (delivery && !courier.is_busy()) courier.start(std::exchange(delivery, nullptr));
  }
}

}  // namespace muster::web
