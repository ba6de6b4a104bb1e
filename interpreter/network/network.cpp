#include "network/network.hpp"

#include <memory>
#include <utility>

namespace muster {
namespace {

Network::SendMail open_smtp(mail::Server server) {
  return std::bind_front(&mail::Smtp::send, std::make_shared<mail::Smtp>(std::move(server)));
}

Network::ServeFor open_http_server(const platform::ListeningSocket& socket, http::Server::Handler handler) {
  return std::bind_front(&http::Server::serve_for,
                         std::make_shared<http::Server>(socket, std::move(handler)));
}

}  // namespace

/// The module's one export.
extern "C" const Network muster_network{
    mail::is_mail,     mail::read_messages, mail::address_fault,   mail::compose, mail::server_fault,
    mail::web_address, mail::webhook_fault, mail::post_to_webhook, open_smtp,     open_http_server};

const Network& network() { return muster_network; }

}  // namespace muster
