// What was said while one message was sent, kept so as to explain a failure.
#pragma once

#include <curl/curl.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "mail/internal/server_url.hpp"
#include "mail/smtp.hpp"

namespace muster::mail {

class Dialogue {
 public:
  explicit Dialogue(const std::string& password);

  void note_command(std::string_view line);
  void note_reply(std::string_view line);

  /// `detail` is libcurl's own account.
  SendFailure failure(CURLcode code, std::string_view detail, const ServerUrl& url) const;

 private:
  enum class Stage : std::uint8_t { greeting, login, sender, recipient, message };

  SendFailure cause(CURLcode code, const std::string& server) const;
  std::string without_secrets(std::string text) const;

  Stage stage_ = Stage::greeting;
  bool has_quit_ = false;
  std::string refusal_;  ///< the first line of the reply to the last command, if that was a refusal
  std::vector<std::string> secrets_;
};

}  // namespace muster::mail
