#include "http/server.hpp"

#include <microhttpd.h>

#include <charconv>
#include <stdexcept>

#include "support/platform/process.hpp"
#include "support/text.hpp"

namespace muster::http {
namespace {

using Pairs = std::map<std::string, std::string>;

/// A body that is too long is read to its end, so that its sender hears why; but only as far as this.
constexpr std::size_t most_bytes_discarded = 8 << 20;

MHD_Result add_pair(void* pairs, MHD_ValueKind kind, const char* key, const char* value) noexcept try {
  const auto [entry, is_new] =
      static_cast<Pairs*>(pairs)->try_emplace(kind == MHD_HEADER_KIND ? lower_case(key) : key);
  entry->second.append(is_new ? "" : ",").append(value != nullptr ? value : "");
  return MHD_YES;
} catch (const std::exception&) {
  return MHD_NO;
}

MHD_Result send_response(MHD_Connection* connection, Response response) {
  const std::unique_ptr<MHD_Response, void (*)(MHD_Response*)> reply(
      MHD_create_response_from_buffer(response.body.size(), response.body.data(), MHD_RESPMEM_MUST_COPY),
      MHD_destroy_response);
  if (!reply) return MHD_NO;
  for (const auto& [name, value] : response.headers)
    MHD_add_response_header(reply.get(), name.c_str(), value.c_str());
  return MHD_queue_response(connection, static_cast<unsigned>(response.status), reply.get());
}

std::size_t promised_length(const Request& request) {
  const std::string text = request.header("content-length");
  std::size_t length = 0;
  std::from_chars(text.data(), text.data() + text.size(), length);
  return length;
}

}  // namespace

/// No exception may leave one of the library's callbacks. To fail is to close the connection.
struct Server::Daemon {
  struct Exchange {
    double began = platform::steady_time().count();
    std::unique_ptr<Request> request;
    std::size_t body_bytes = 0;
  };

  Handler handler;
  std::map<MHD_Connection*, Exchange> exchanges;
  std::unique_ptr<MHD_Daemon, void (*)(MHD_Daemon*)> library{nullptr, MHD_stop_daemon};

  static void on_connection(void* self, MHD_Connection* connection, void** /*context*/,
                            MHD_ConnectionNotificationCode code) noexcept {
    auto& exchanges = static_cast<Daemon*>(self)->exchanges;
    if (code == MHD_CONNECTION_NOTIFY_STARTED) {
      exchanges[connection] = {};
    } else {
      exchanges.erase(connection);
    }
  }

  static void on_completion(void* self, MHD_Connection* connection, void** /*context*/,
                            MHD_RequestTerminationCode /*why*/) noexcept {
    auto& exchanges = static_cast<Daemon*>(self)->exchanges;
    if (const auto found = exchanges.find(connection); found != exchanges.end()) found->second = {};
  }

  /// It is called with the headers, then with each piece of the body, and then with nothing.
  static MHD_Result on_request(void* self, MHD_Connection* connection, const char* path, const char* method,
                               const char* /*version*/, const char* piece, std::size_t* size,
                               void** /*context*/) noexcept try {
    Daemon& daemon = *static_cast<Daemon*>(self);
    Exchange& exchange = daemon.exchanges.at(connection);
    if (!exchange.request) {
      exchange.request = std::make_unique<Request>(Request{method, path});
      MHD_get_connection_values(connection, MHD_HEADER_KIND, add_pair, &exchange.request->headers);
      MHD_get_connection_values(connection, MHD_GET_ARGUMENT_KIND, add_pair, &exchange.request->query);
      exchange.request->is_too_large = promised_length(*exchange.request) > most_bytes_discarded;
      if (!exchange.request->is_too_large) return MHD_YES;
    }
    Request& request = *exchange.request;
    if (*size == 0) return send_response(connection, daemon.handler(request));
    exchange.body_bytes += *size;
    request.is_too_large = exchange.body_bytes > max_body_bytes;
    request.is_too_large ? request.body.erase() : request.body.append(piece, *size);
    *size = 0;
    return exchange.body_bytes > most_bytes_discarded ? MHD_NO : MHD_YES;
  } catch (const std::exception&) {
    return MHD_NO;
  }
};

Server::Server(const platform::ListeningSocket& socket, Handler handler)
    : daemon_(std::make_unique<Daemon>()) {
  daemon_->handler = std::move(handler);
  void* self = daemon_.get();
  daemon_->library.reset(
      MHD_start_daemon(MHD_USE_AUTO, 0, nullptr, nullptr, Daemon::on_request, self,       //
                       MHD_OPTION_LISTEN_SOCKET, static_cast<MHD_socket>(socket.handle),  //
                       MHD_OPTION_CONNECTION_LIMIT, max_connections,                      //
                       MHD_OPTION_CONNECTION_TIMEOUT, idle_seconds,                       //
                       MHD_OPTION_CONNECTION_MEMORY_LIMIT, max_header_bytes,              //
                       MHD_OPTION_NOTIFY_CONNECTION, Daemon::on_connection, self,         //
                       MHD_OPTION_NOTIFY_COMPLETED, Daemon::on_completion, self, MHD_OPTION_END));
  if (!daemon_->library) throw std::runtime_error("the HTTP server could not be started");
}

Server::~Server() = default;

void Server::serve_for(int milliseconds) {
  MHD_run_wait(daemon_->library.get(), milliseconds);
  const double too_early = platform::steady_time().count() - exchange_seconds;
  for (const auto& [connection, exchange] : daemon_->exchanges) {
    if (exchange.began < too_early)
      platform::hang_up(MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd);
  }
}

}  // namespace muster::http
