// An HTTP server on libmicrohttpd. It has no thread of its own, and no client can make it wait.
#pragma once

#include <functional>
#include <memory>

#include "http/message.hpp"
#include "support/platform/network.hpp"

namespace muster::http {

inline constexpr unsigned max_connections = 300;
inline constexpr std::size_t max_header_bytes = 16 << 10;
inline constexpr unsigned idle_seconds = 15;
/// For one request to arrive and its response to leave, however steadily they trickle.
inline constexpr int exchange_seconds = 60;

class Server {
 public:
  using Handler = std::function<Response(const Request&)>;

  /// It takes over the socket. Throws std::runtime_error.
  Server(const platform::ListeningSocket& socket, Handler handler);
  ~Server();
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  /// Waits that long at most for something to do, and does it.
  void serve_for(int milliseconds);

 private:
  struct Daemon;
  std::unique_ptr<Daemon> daemon_;
};

}  // namespace muster::http
