#include "mail/internal/dialogue.hpp"

#include <fmt/core.h>

#include "mail/internal/lines.hpp"
#include "support/text.hpp"

namespace muster::mail {

Dialogue::Dialogue(const std::string& password) : secrets_{password, one_line(password)} {}

void Dialogue::note_command(std::string_view line) {
  line = trimmed(line);
  if (line == "QUIT") has_quit_ = true;
  if (has_quit_) return;
  refusal_.clear();
  if (line.starts_with("EHLO ")) stage_ = Stage::greeting;
  if (line.starts_with("AUTH ")) stage_ = Stage::login;
  if (line.starts_with("MAIL FROM:")) stage_ = Stage::sender;
  if (line.starts_with("RCPT TO:")) stage_ = Stage::recipient;
  if (line == "DATA") stage_ = Stage::message;
  // These hold the password in base64, and a server may quote what it refuses.
  if (stage_ == Stage::login && !line.starts_with("AUTH ")) secrets_.emplace(secrets_.begin(), line);
}

void Dialogue::note_reply(std::string_view line) {
  if (!has_quit_ && refusal_.empty() && (line.starts_with('4') || line.starts_with('5'))) refusal_ = line;
}

SendFailure Dialogue::cause(CURLcode code, const std::string& server) const {
  switch (code) {
    case CURLE_COULDNT_RESOLVE_HOST: return {"cannot find " + server, true};
    case CURLE_COULDNT_CONNECT: return {"cannot connect to " + server, true};
    case CURLE_USE_SSL_FAILED:
      return {server + " does not offer STARTTLS, and mail is never sent unencrypted", true};
    case CURLE_PEER_FAILED_VERIFICATION: return {"the certificate of " + server + " cannot be trusted", true};
    case CURLE_SSL_CONNECT_ERROR: return {"cannot make an encrypted connection to " + server, true};
    case CURLE_LOGIN_DENIED: return {server + " refused the login", true};
    default: break;
  }
  if (refusal_.empty()) {
    return {fmt::format("{} {}{}", server,
                        code == CURLE_OPERATION_TIMEDOUT ? "did not answer in time" : "broke off",
                        stage_ == Stage::message ? ", and may or may not have taken the message" : ""),
            true};
  }
  // These three mean the same whichever command they answer.
  if (refusal_.starts_with("421")) return {server + " is not taking mail now", true};
  if (refusal_.starts_with("530")) return {server + " wants a login", true};
  if (refusal_.starts_with("552") && stage_ == Stage::sender) return {server + " refused the message", false};
  switch (stage_) {
    case Stage::greeting: return {server + " refused the connection", true};
    case Stage::login: return {server + " refused the login", true};
    case Stage::sender: return {server + " refused the sender's address", true};
    case Stage::recipient: return {server + " refused the recipient", false};
    case Stage::message: break;
  }
  return {server + " refused the message", false};
}

std::string Dialogue::without_secrets(std::string text) const {
  constexpr std::string_view mask = "***";
  for (const std::string& secret : secrets_) {
    if (secret.empty()) continue;
    for (std::size_t at = 0; (at = text.find(secret, at)) != std::string::npos; at += mask.size()) {
      text.replace(at, secret.size(), mask);
    }
  }
  return text;
}

SendFailure Dialogue::failure(CURLcode code, std::string_view detail, const ServerUrl& url) const {
  constexpr std::size_t longest = 512;  // of a reply, by RFC 5321
  SendFailure failure = cause(code, fmt::format("the mail server {}:{}", url.host, url.port));
  const std::string words = without_secrets(refusal_.empty() ? std::string(detail) : refusal_);
  failure.reason += ": " + one_line(words.substr(0, longest));
  return failure;
}

}  // namespace muster::mail
