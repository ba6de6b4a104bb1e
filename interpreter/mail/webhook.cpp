#include "mail/webhook.hpp"

#include <curl/curl.h>
#include <fmt/core.h>

#include <new>

#include "mail/internal/handles.hpp"
#include "mail/internal/server_url.hpp"

namespace muster::mail {
namespace {

constexpr std::size_t longest_web_address = 500;
constexpr long webhook_seconds = 15;

std::size_t discard_reply(char* /*bytes*/, std::size_t size, std::size_t count, void* /*unused*/) {
  return size * count;
}

}  // namespace

WebAddress web_address(const std::string& url) {
  if (url.size() > longest_web_address)
    return {fmt::format("a web address may be {} characters long at most", longest_web_address)};
  const ServerUrl parsed = parse_web_url(url);
  return {parsed.fault, parsed.host, parsed.scheme == "https" || parsed.is_loopback()};
}

std::string webhook_fault(const std::string& url) {
  const WebAddress address = web_address(url);
  return !address.fault.empty() || address.is_private ? address.fault
                                                      : "a webhook's address must begin with https://";
}

std::optional<std::string> post_to_webhook(const std::string& url, const std::string& json) {
  if (std::string fault = webhook_fault(url); !fault.empty()) return fault;
  const Handle<curl_slist, curl_slist_free_all> headers(
      curl_slist_append(nullptr, "Content-Type: application/json"));
  const Handle<CURL, curl_easy_cleanup> curl(curl_easy_init());
  if (!headers || !curl) throw std::bad_alloc();
  curl_easy_setopt(curl.get(), CURLOPT_URL, url.c_str());
  curl_easy_setopt(curl.get(), CURLOPT_PROXY, "");
  curl_easy_setopt(curl.get(), CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(curl.get(), CURLOPT_TIMEOUT, webhook_seconds);
  curl_easy_setopt(curl.get(), CURLOPT_USERAGENT, "Muster");
  curl_easy_setopt(curl.get(), CURLOPT_HTTPHEADER, headers.get());
  curl_easy_setopt(curl.get(), CURLOPT_POSTFIELDS, json.c_str());
  curl_easy_setopt(curl.get(), CURLOPT_WRITEFUNCTION, discard_reply);
  if (const CURLcode code = curl_easy_perform(curl.get()); code != CURLE_OK)
    return fmt::format("the webhook could not be reached: {}", curl_easy_strerror(code));
  long status = 0;
  curl_easy_getinfo(curl.get(), CURLINFO_RESPONSE_CODE, &status);
  if (status / 100 == 2) return std::nullopt;
  return fmt::format("the webhook answered with status {}{}", status,
                     status / 100 == 3 ? ", and a redirect is never followed" : "");
}

}  // namespace muster::mail
