#include "support/platform/network.hpp"

#include <arpa/inet.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <stdexcept>

namespace muster::platform {

ListeningSocket listen_on(const std::string& address, int port) {
  sockaddr_in four{};
  sockaddr_in6 six{};
  four.sin_family = AF_INET;
  six.sin6_family = AF_INET6;
  four.sin_port = six.sin6_port = htons(static_cast<std::uint16_t>(port));
  const bool is_four =
      inet_pton(AF_INET, address == "localhost" ? "127.0.0.1" : address.c_str(), &four.sin_addr) == 1;
  if (!is_four && inet_pton(AF_INET6, address.c_str(), &six.sin6_addr) != 1)
    throw std::runtime_error("that is not an address in figures");
  sockaddr* place = is_four ? reinterpret_cast<sockaddr*>(&four) : reinterpret_cast<sockaddr*>(&six);
  socklen_t size = is_four ? sizeof four : sizeof six;

  const int handle = socket(place->sa_family, SOCK_STREAM, 0);
  // Without this, a server that has just been stopped could not be started again for a minute.
  const int reuse = 1;
  if (handle < 0 || fcntl(handle, F_SETFD, FD_CLOEXEC) != 0 || fcntl(handle, F_SETFL, O_NONBLOCK) != 0 ||
      setsockopt(handle, SOL_SOCKET, SO_REUSEADDR, &reuse, sizeof reuse) != 0 ||
      bind(handle, place, size) != 0 || listen(handle, SOMAXCONN) != 0 ||
      getsockname(handle, place, &size) != 0) {
    const int why = errno;
    if (handle >= 0) close(handle);
    throw std::runtime_error(std::strerror(why));
  }
  if (is_four) {
    const std::uint32_t number = ntohl(four.sin_addr.s_addr);
    return {handle, ntohs(four.sin_port), number >> 24U == IN_LOOPBACKNET, number == INADDR_ANY};
  }
  return {handle, ntohs(six.sin6_port), IN6_IS_ADDR_LOOPBACK(&six.sin6_addr) != 0,
          IN6_IS_ADDR_UNSPECIFIED(&six.sin6_addr) != 0};
}

void hang_up(std::intptr_t connection) { shutdown(static_cast<int>(connection), SHUT_RDWR); }

std::vector<std::string> own_addresses() {
  std::vector<std::string> addresses;
  ifaddrs* all = nullptr;
  if (getifaddrs(&all) != 0) return addresses;
  for (const ifaddrs* each = all; each != nullptr; each = each->ifa_next) {
    if (each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET ||
        (each->ifa_flags & IFF_LOOPBACK) != 0 || (each->ifa_flags & IFF_RUNNING) == 0)
      continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr, text.data(),
              text.size());
    addresses.emplace_back(text.data());
  }
  freeifaddrs(all);
  return addresses;
}

bool is_numeric_address(const std::string& host) {
  in6_addr parsed{};
  return inet_pton(AF_INET, host.c_str(), &parsed) == 1 || inet_pton(AF_INET6, host.c_str(), &parsed) == 1;
}

}  // namespace muster::platform
