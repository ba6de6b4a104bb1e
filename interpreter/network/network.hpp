// Mail and HTTP, by way of one table. Their libraries take longer to load than most commands take to run, so
// the program may keep them in a module, which it loads when the table is first asked for.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "http/server.hpp"
#include "mail/incoming.hpp"
#include "mail/outgoing.hpp"
#include "mail/smtp.hpp"
#include "mail/webhook.hpp"

namespace muster {

struct Network {
  /// Smtp::send, on a connection that lasts as long as this does.
  using SendMail = std::function<std::optional<mail::SendFailure>(
      const std::string& from, const std::string& to, std::string_view bytes)>;
  /// Server::serve_for, likewise.
  using ServeFor = std::function<void(int milliseconds)>;

  decltype(&mail::is_mail) is_mail;
  decltype(&mail::read_messages) read_messages;
  decltype(&mail::address_fault) address_fault;
  decltype(&mail::compose) compose;
  decltype(&mail::server_fault) server_fault;
  decltype(&mail::web_address) web_address;
  decltype(&mail::webhook_fault) webhook_fault;
  decltype(&mail::post_to_webhook) post_to_webhook;
  SendMail (*smtp)(mail::Server server);
  ServeFor (*http_server)(const platform::ListeningSocket& socket, http::Server::Handler handler);
};

/// Throws std::runtime_error if the module cannot be loaded.
const Network& network();

}  // namespace muster
