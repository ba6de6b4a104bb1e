#include "mail/smtp.hpp"

#include <curl/curl.h>
#include <fmt/core.h>

#include <array>
#include <new>
#include <stdexcept>
#include <utility>

#include "mail/internal/dialogue.hpp"
#include "mail/internal/handles.hpp"
#include "mail/internal/lines.hpp"
#include "mail/internal/server_url.hpp"
#include "mail/outgoing.hpp"

namespace muster::mail {
namespace {

constexpr long connect_seconds = 20;
constexpr long message_seconds = 45;

std::size_t give_bytes(char* buffer, std::size_t size, std::size_t count, void* unsent) {
  auto& bytes = *static_cast<std::string_view*>(unsent);
  const std::size_t given = bytes.copy(buffer, size * count);
  bytes.remove_prefix(given);
  return given;
}

int overhear(CURL*, curl_infotype kind, char* text, std::size_t size, void* dialogue) noexcept {
  if (kind == CURLINFO_HEADER_OUT) static_cast<Dialogue*>(dialogue)->note_command({text, size});
  if (kind == CURLINFO_HEADER_IN) static_cast<Dialogue*>(dialogue)->note_reply({text, size});
  return 0;
}

}  // namespace

/// libcurl keeps pointers to the members, and uses them until it has said goodbye. So it comes last.
struct Smtp::Connection {
  Dialogue dialogue{""};
  std::string_view unsent;
  std::array<char, CURL_ERROR_SIZE> detail{};
  Handle<curl_slist, curl_slist_free_all> recipients;
  Handle<CURL, curl_easy_cleanup> curl;

  /// Going on without an option might mean going on without encryption.
  template <class Value>
  void set(CURLoption option, Value value) {
    if (const CURLcode code = curl_easy_setopt(curl.get(), option, value); code != CURLE_OK) {
      throw std::runtime_error(
          fmt::format("this system's libcurl cannot send mail: {}", curl_easy_strerror(code)));
    }
  }

  Connection(const Server& server, const ServerUrl& url) {
    [[maybe_unused]] static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
    curl.reset(curl_easy_init());
    if (!curl) throw std::bad_alloc();
    // The path is what EHLO says. Without one, it would be this machine's name.
    set(CURLOPT_URL, fmt::format("{}://{}:{}/%5B127.0.0.1%5D", url.scheme, url.host, url.port).c_str());
    set(CURLOPT_USE_SSL, static_cast<long>(url.is_loopback() ? CURLUSESSL_NONE : CURLUSESSL_ALL));
    set(CURLOPT_SSL_VERIFYPEER, 1L);
    set(CURLOPT_SSL_VERIFYHOST, 2L);
    set(CURLOPT_PROXY, "");
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_CONNECTTIMEOUT, connect_seconds);
    set(CURLOPT_TIMEOUT, message_seconds);
    // The wait for an answer to QUIT is bounded only by this.
    set(CURLOPT_SERVER_RESPONSE_TIMEOUT, message_seconds);
    if (!server.user.empty()) {
      set(CURLOPT_USERNAME, server.user.c_str());
      set(CURLOPT_PASSWORD, server.password.c_str());
    }
    set(CURLOPT_UPLOAD, 1L);
    set(CURLOPT_READFUNCTION, give_bytes);
    set(CURLOPT_READDATA, &unsent);
    set(CURLOPT_ERRORBUFFER, detail.data());
    set(CURLOPT_DEBUGFUNCTION, overhear);
    set(CURLOPT_DEBUGDATA, &dialogue);
    set(CURLOPT_VERBOSE, 1L);
  }
};

std::string server_fault(std::string_view url) { return parse_server_url(url).fault; }

Smtp::Smtp(Server server) : server_(std::move(server)) {}
Smtp::Smtp(Smtp&&) noexcept = default;
Smtp& Smtp::operator=(Smtp&&) noexcept = default;
Smtp::~Smtp() = default;

std::optional<SendFailure> Smtp::send(const std::string& from, const std::string& to,
                                      std::string_view bytes) {
  const ServerUrl url = parse_server_url(server_.url);
  if (!url.fault.empty()) return SendFailure{url.fault, true};
  for (const std::string* address : {&from, &to}) {
    if (const std::string fault = address_fault(*address); !fault.empty()) {
      return SendFailure{fmt::format("cannot use '{}': {}", one_line(*address), fault), address == &from};
    }
  }
  // libcurl escapes a line's leading dot only after CRLF, and a saved message may have lost its CRs.
  std::string message;
  while (!bytes.empty()) message.append(take_line(bytes)).append("\r\n");

  if (!connection_) connection_ = std::make_unique<Connection>(server_, url);
  Connection& connection = *connection_;
  connection.dialogue = Dialogue(server_.password);
  connection.unsent = message;
  connection.recipients.reset(curl_slist_append(nullptr, fmt::format("<{}>", to).c_str()));
  if (!connection.recipients) throw std::bad_alloc();
  connection.set(CURLOPT_MAIL_FROM, fmt::format("<{}>", from).c_str());
  connection.set(CURLOPT_MAIL_RCPT, connection.recipients.get());
  connection.set(CURLOPT_INFILESIZE_LARGE, static_cast<curl_off_t>(message.size()));
  const CURLcode code = curl_easy_perform(connection.curl.get());
  connection.unsent = {};
  if (code == CURLE_OK) return std::nullopt;
  return connection.dialogue.failure(
      code, connection.detail[0] ? connection.detail.data() : curl_easy_strerror(code), url);
}

}  // namespace muster::mail
