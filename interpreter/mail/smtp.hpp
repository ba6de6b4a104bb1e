// Handing mail to the umpire's own mail server.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace muster::mail {

struct Server {
  std::string url;
  std::string user;  ///< empty if the server asks for no login
  std::string password;
};

/// Why this is not smtp:// or smtps:// with a host and perhaps a port; or empty if it is. It never
/// quotes the URL, which may hold a password.
std::string server_fault(std::string_view url);

struct SendFailure {
  std::string reason;
  bool is_servers = false;  ///< no other message would go either
};

/// One connection, made when it is first needed. Except to this machine, it must be encrypted.
class Smtp {
 public:
  explicit Smtp(Server server);
  Smtp(Smtp&&) noexcept;
  Smtp& operator=(Smtp&&) noexcept;
  ~Smtp();

  /// Sends what compose() made, between two bare addresses.
  std::optional<SendFailure> send(const std::string& from, const std::string& to, std::string_view bytes);

 private:
  struct Connection;
  Server server_;
  std::unique_ptr<Connection> connection_;
};

}  // namespace muster::mail
