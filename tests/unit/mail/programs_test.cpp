// Messages shaped as the common mail programs write them.
#include "tests/unit/mail/messages.hpp"

using namespace muster::mail;

TEST_CASE("Gmail's reply is read from its plain text") {
  const Incoming message = only_message(sample("gmail"));
  CHECK(message.message_id == "CAB+x=1_a@mail.example.org");
  CHECK(message.from == "red@example.org");
  CHECK(message.from_name == "Red Player");
  CHECK(message.subject == "Re: Turn 3 — Zürich");
  CHECK(message.body ==
        "march to Zürich\n\nOn Sun, 4 Jan 2026, Umpire <umpire@example.org> wrote:\n\n> Orders are due.\n");
}

TEST_CASE("Outlook's HTML gives its lines, and its document is named") {
  const Incoming message = only_message(sample("outlook"));
  CHECK(message.message_id == "AB1PR01MB0001@AB1PR01MB0001.example.org");
  CHECK(message.from_name == "Player, Blue");
  CHECK(message.body ==
        "“First Army” march to Zürich\n\n1.  bid ~~4~~ 3\nbuild fort\n> From: Umpire\n> Subject: Turn "
        "3\n>\n> Orders are due.\n");
  CHECK(message.unread == std::vector<std::string>{"plan.docx"});
}

TEST_CASE("Apple Mail's attachment is found in the alternative that is not read") {
  const Incoming message = only_message(sample("apple"));
  CHECK(message.body == "bid 3\nhold\n");
  REQUIRE(message.attachments.size() == 1);
  CHECK(message.attachments[0].name == "Zürich.txt");
  CHECK(message.attachments[0].text == "march to Zürich\n");
}

TEST_CASE("Thunderbird's signed and flowed text is as it was typed") {
  const Incoming message = only_message(sample("thunderbird"));
  CHECK(message.from_name == "Grün");
  CHECK(message.body ==
        "> Orders are due.\nFirst Army march to Bern, then to Zürich\nFrom A1 march to A2\n\n-- \nGrün\n");
  CHECK(message.unread.empty());
}

TEST_CASE("Android's HTML is read from its base64") {
  CHECK(only_message(sample("android")).body ==
        "march to Zürich\n\nbid 3\n\n> Umpire wrote:\n> Orders are due.\n");
}

TEST_CASE("A message is the same however it was saved") {
  const std::string bytes = sample(GENERATE("gmail", "outlook", "apple", "thunderbird", "android"));
  const Incoming first = only_message(bytes);
  CHECK(first.fault.empty());
  CHECK(first.date == 1767605400);
  CHECK_FALSE(first.is_automatic);
  for (const std::string& saved :
       {bytes, with_crlf(bytes), "\xEF\xBB\xBF" + bytes, postmark + bytes + "\n",
        with_crlf("From \n" + bytes + "\n"), "Status: RO\n" + bytes, bytes.substr(0, bytes.size() - 1)}) {
    CHECK(is_mail(saved));
    CHECK(only_message(saved).identity == first.identity);
    CHECK(only_message(saved).body == first.body);
  }
}
