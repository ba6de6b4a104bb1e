// Web addresses, and posting to a chat's webhook.
#pragma once

#include <optional>
#include <string>

namespace muster::mail {

struct WebAddress {
  std::string fault;        ///< why it is none. It never quotes the address, which may hold a secret.
  std::string host;         ///< in lower case
  bool is_private = false;  ///< it is encrypted, or on this machine
};

WebAddress web_address(const std::string& url);

/// Why nothing may be posted there; or empty.
std::string webhook_fault(const std::string& url);

/// Gives why it failed, if it did. It follows no redirect.
std::optional<std::string> post_to_webhook(const std::string& url, const std::string& json);

}  // namespace muster::mail
