// Telling mail from a sheet, finding the messages in a file, and their headers.
#include "mail/limits.hpp"
#include "tests/unit/mail/messages.hpp"

using namespace muster::mail;

TEST_CASE("An order sheet is not mail, whatever it begins with") {
  for (const char* sheet :
       {"", "bid: 3\n", "Subject: x\n\nbid 3\n", "From: Ann\nTo: Bob\n\nbid 3\n", "From A1 march to A2\n",
        "From A1 march to A2\nbid: 3\n", "From A1 march on Mon at 10:30\nbid: 3\n",
        "From: Ann\nDate: Mon, 5 Jan 2026 09:30:00 +0000\n\n", "From: red@example.org\nSubject: x\n\nbid 3\n",
        "From: red@example.org\nDate: Spring 1805\n\n",
        "From: red@example.org\nDate: 5 Jan 2026 09:30 +0000\nbid 3\n",
        "bid 3\nFrom: red@example.org\nMIME-Version: 1.0\n\n"}) {
    CAPTURE(sheet);
    CHECK_FALSE(is_mail(sheet));
  }
}

TEST_CASE("Mail has a sender's address and a header that a program wrote") {
  for (const std::string header :
       {"Message-ID: <1@example.org>", "MIME-Version: 1.0", "content-type: text/plain",
        "Received: by example.org", "Return-Path: <>", "Date: Mon, 5 Jan 2026 09:30:00 +0000"}) {
    CHECK(is_mail("From: Red\n <red@example.org>\n" + header + "\n\nbid 3\n"));
  }
  CHECK_FALSE(is_mail("X-Long: " + std::string(sample_bytes, 'x') + "\n" + from_red));
}

TEST_CASE("An mbox is split only at its postmarks, and its escapes are undone") {
  const auto messages = read_messages(
      postmark + from_red + "\n>From A1 march\n>>From B1\na >From\n\nFrom C1 march to C2\nbid: 3\n\n" +
      "From - Mon Jan 05 09:30:00 2026\n" + from_red + "\nsecond\n" +
      "From 17@xxx Mon Jan 05 09:30:00 +0000 2026\n" + from_red + "\nthird");
  REQUIRE(messages.size() == 3);
  CHECK(messages[0].body == "From A1 march\n>From B1\na >From\n\nFrom C1 march to C2\nbid: 3\n");
  CHECK(messages[1].body == "second\n");
  CHECK(messages[2].body == "third\n");
  CHECK(read_part("\n>From A1\n").body == ">From A1\n");
  CHECK(read_messages("").empty());
}

TEST_CASE("One bad message does not hide the others") {
  const auto messages =
      read_messages(postmark + from_red + part("multipart/mixed; boundary=b", "--b\n\ncut\n\n") + postmark +
                    "not a message\n\n" + postmark + from_red + "\nbid 3\n");
  REQUIRE(messages.size() == 3);
  CHECK_THAT(messages[0].fault, ContainsSubstring("cut short"));
  CHECK_THAT(messages[1].fault, ContainsSubstring("not laid out as a message"));
  CHECK(messages[2].body == "bid 3\n");
}

TEST_CASE("Identity is the id and the text, or else the sender, date, subject and text") {
  const auto identity = [](const std::string& bytes) { return only_message(bytes).identity; };
  CHECK(identity(from_red + "\nbid 3") != identity(from_red + "\nbid 4"));
  CHECK(identity(from_red + "\nbid 3") != identity("Message-ID: <2@example.org>\n\nbid 3"));
  CHECK(identity(from_red + "\nbid 3") == identity(from_red + "Subject: [club] x\n\nbid 3\n\n"));
  CHECK(identity(from_red + "\n>From A1\n") == identity(postmark + from_red + "\n>From A1\n\n"));
  CHECK(identity(from_red + part("text/plain; name=a.txt", "3")) !=
        identity(from_red + part("text/plain; name=a.txt", "4")));
  for (const std::string header : {"From: red@example.org", "Subject: x", "Date: 5 Jan 2026 09:30 +0000"}) {
    CHECK(identity("To: umpire@example.org\n\nbid 3") != identity(header + "\n\nbid 3"));
  }
}

TEST_CASE("Headers are decoded to one line") {
  CHECK(read_part("Subject: =?iso-8859-1?q?Z=FCrich?=\n =?utf-8?b?IOKAlA==?= now\n\n").subject ==
        "Zürich — now");
  CHECK(read_part("Subject: =?utf-8?q?a=0D=0Ab=1B=E2=80=A8c?=\n\n").subject == "a b c");
  CHECK(read_part("Subject: Zürich \x93x\x94\n\n").subject == "Zürich “x”");
  CHECK(read_part("Date: soon\n\n").date == std::nullopt);
  CHECK(only_message("From: red@example.org (Red)\n\n").from_name == "Red");
  CHECK(only_message("From: \"blue@example.org\" <red@example.org>\n\n").from == "red@example.org");
  CHECK(only_message("From: Red\n\n").from.empty());
  CHECK_THAT(fault_of("Subject: bid 3\n"), ContainsSubstring("cut short"));
}

TEST_CASE("A message with two senders has none") {
  const Incoming message = only_message(from_red + "From: blue@example.org\n\nbid 3\n");
  CHECK(message.from.empty());
  CHECK_THAT(message.fault, ContainsSubstring("two From headers"));
}

TEST_CASE("What a program sent by itself is automatic, and a list's traffic is not") {
  for (const std::string header :
       {"Auto-Submitted: auto-replied", "Precedence: Bulk", "Precedence: auto_reply", "X-Autoreply: yes",
        "X-Autorespond: away", "Return-Path: <>"}) {
    CHECK(read_part(header + "\n\n").is_automatic);
  }
  CHECK(read_part(multipart("report", {part("text/plain", "no such user")})).is_automatic);
  for (const std::string header : {"Auto-Submitted: No (typed)", "Precedence: list",
                                   "Precedence: bulk\nList-Post: <mailto:club@example.org>"}) {
    CHECK_FALSE(read_part(header + "\n\n").is_automatic);
  }
}
