// The little of the network that a server needs besides its library.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace muster::platform {

struct ListeningSocket {
  std::intptr_t handle = -1;  ///< whoever takes it must close it
  int port = 0;
  bool is_loopback = false;
  bool is_on_every_address = false;
};

/// `address` is in figures, or "localhost". Port 0 is any that is free. Throws std::runtime_error, with the
/// system's reason.
ListeningSocket listen_on(const std::string& address, int port);

/// Makes whatever is reading a connection find that it has ended.
void hang_up(std::intptr_t connection);

/// This computer's IPv4 addresses, without loopback.
std::vector<std::string> own_addresses();

/// Whether it is an IPv4 or IPv6 address in figures.
bool is_numeric_address(const std::string& host);

}  // namespace muster::platform
