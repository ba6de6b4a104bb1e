#include "mail/internal/server_url.hpp"

#include <curl/curl.h>

#include <algorithm>
#include <new>

#include "mail/internal/handles.hpp"
#include "mail/internal/lines.hpp"
#include "support/text.hpp"

namespace muster::mail {
namespace {

std::string url_part(CURLU* url, CURLUPart part) {
  char* text = nullptr;
  curl_url_get(url, part, &text, CURLU_DEFAULT_PORT);
  const Handle<char, curl_free> owner(text);
  return ascii_lower(text ? text : "");
}

bool is_octet(std::string_view digits) {
  return !digits.empty() && digits.size() <= 3 && digits.find_first_not_of("0123456789") == digits.npos &&
         (digits.size() < 3 || digits <= "255") && (digits.size() == 1 || digits[0] != '0');
}

}  // namespace

bool ServerUrl::is_loopback() const {
  const auto octets = split(host, ".");
  return host == "localhost" || host == "[::1]" ||
         (octets.size() == 4 && octets[0] == "127" && std::all_of(octets.begin(), octets.end(), is_octet));
}

ServerUrl parse_web_url(const std::string& url) {
  const Handle<CURLU, curl_url_cleanup> parsed(curl_url());
  if (!parsed) throw std::bad_alloc();
  const bool is_plain = std::ranges::all_of(url, [](char c) { return c > ' ' && c <= '~'; });
  if (!is_plain || (!begins_in_any_case(url, "http://") && !begins_in_any_case(url, "https://")) ||
      curl_url_set(parsed.get(), CURLUPART_URL, url.c_str(), CURLU_DISALLOW_USER) != CURLUE_OK)
    return {"this is not a web address such as https://example.org/path"};
  return {"", url_part(parsed.get(), CURLUPART_SCHEME), url_part(parsed.get(), CURLUPART_HOST),
          url_part(parsed.get(), CURLUPART_PORT)};
}

ServerUrl parse_server_url(std::string_view url) {
  if (url.find('@') != std::string_view::npos) {
    return {
        "the server's URL must not hold a user or a password; the password goes in the environment variable "
        "MUSTER_SMTP_PASSWORD"};
  }
  if (!begins_in_any_case(url, "smtp://") && !begins_in_any_case(url, "smtps://")) {
    return {"the server's URL must begin with smtp:// or smtps://, as in smtp://mail.example.org:587"};
  }
  if (url.ends_with('/') && !url.ends_with("//")) url.remove_suffix(1);
  const std::string place = ascii_lower(url.substr(url.find("//") + 2));
  const Handle<CURLU, curl_url_cleanup> parsed(curl_url());
  if (!parsed) throw std::bad_alloc();
  if (place.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_.:[]") != std::string::npos ||
      place.ends_with(':') ||
      curl_url_set(parsed.get(), CURLUPART_URL, std::string(url).c_str(), 0) != CURLUE_OK ||
      url_part(parsed.get(), CURLUPART_HOST).empty() || url_part(parsed.get(), CURLUPART_PORT) == "0") {
    return {
        "the server's URL must have a host, perhaps a port and nothing more, as in "
        "smtp://mail.example.org:587"};
  }
  return {"", url_part(parsed.get(), CURLUPART_SCHEME), url_part(parsed.get(), CURLUPART_HOST),
          url_part(parsed.get(), CURLUPART_PORT)};
}

}  // namespace muster::mail
