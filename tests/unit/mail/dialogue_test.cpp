// What is decided about a server without speaking to one.
#include "mail/internal/dialogue.hpp"

#include <string>

#include "tests/support/catch.hpp"

using namespace muster::mail;

namespace {

SendFailure refused(const std::string& command, const std::string& reply) {
  Dialogue dialogue("sesame");
  dialogue.note_command(command + "\r\n");
  dialogue.note_reply(reply + "\r\n");
  dialogue.note_command("QUIT\r\n");
  dialogue.note_reply("221 bye\r\n");
  return dialogue.failure(CURLE_SEND_ERROR, "failed", parse_server_url("smtps://example.org"));
}

}  // namespace

TEST_CASE("Only this machine is spoken to without encryption") {
  for (const std::string host : {"localhost", "LocalHost:25", "127.0.0.1", "127.200.3.4", "[::1]"}) {
    CHECK(parse_server_url("smtp://" + host).is_loopback());
  }
  for (const std::string host : {"example.org", "localhost.example.org", "127.0.example.org",
                                 "127.0.0.1.example.org", "127.0.0.256", "192.0.2.1"}) {
    CHECK_FALSE(parse_server_url("smtp://" + host).is_loopback());
  }
}

TEST_CASE("A refusal is the server's only if no other message would go") {
  CHECK(refused("RCPT TO:<red@example.org>", "550 no such user").reason ==
        "the mail server example.org:465 refused the recipient: 550 no such user");
  CHECK_FALSE(refused("RCPT TO:<red@example.org>", "550 no such user").is_servers);
  CHECK_FALSE(refused("DATA", "554 spam").is_servers);
  CHECK_FALSE(refused("MAIL FROM:<umpire@example.org>", "552 too large").is_servers);
  CHECK(refused("MAIL FROM:<umpire@example.org>", "553 not yours").is_servers);
  CHECK(refused("RCPT TO:<red@example.org>", "530 log in first").is_servers);
  CHECK(refused("DATA", "421 closing").is_servers);
}

TEST_CASE("A reason never holds the password, even if the server quotes it") {
  Dialogue dialogue("sesame");
  dialogue.note_command("AUTH LOGIN\r\n");
  dialogue.note_command("c2VzYW1l\r\n");
  dialogue.note_reply("535 c2VzYW1l is sesame\x1B\r\n");
  CHECK(dialogue.failure(CURLE_LOGIN_DENIED, "", parse_server_url("smtp://example.org:587")).reason ==
        "the mail server example.org:587 refused the login: 535 *** is ***");
}
