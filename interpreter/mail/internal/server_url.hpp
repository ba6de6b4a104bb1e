// Where a mail server is.
#pragma once

#include <string>
#include <string_view>

namespace muster::mail {

struct ServerUrl {
  std::string fault;  ///< if there is one, the rest is empty
  std::string scheme;
  std::string host;  ///< an IPv6 address has its brackets
  std::string port;

  bool is_loopback() const;
};

ServerUrl parse_server_url(std::string_view url);

/// An http:// or https:// address, which may have a path.
ServerUrl parse_web_url(const std::string& url);

}  // namespace muster::mail
