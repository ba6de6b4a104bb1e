// A request and a response, as plain data.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace muster::http {

inline constexpr std::size_t max_body_bytes = 128 << 10;

struct Request {
  std::string method;
  std::string path;  ///< decoded
  std::map<std::string, std::string> query;
  std::map<std::string, std::string> headers;  ///< by their names in lower case; repeats are joined by commas
  std::string body;
  bool is_too_large = false;  ///< the body is then left out

  [[nodiscard]] std::string header(const std::string& name) const {
    return headers.contains(name) ? headers.at(name) : "";
  }
};

struct Response {
  int status = 200;
  std::vector<std::pair<std::string, std::string>> headers;
  std::string body;
};

}  // namespace muster::http
