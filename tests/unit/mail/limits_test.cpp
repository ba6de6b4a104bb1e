// Each limit, from both sides where that is cheap.
#include "mail/limits.hpp"

#include "tests/unit/mail/messages.hpp"

using namespace muster::mail;

TEST_CASE("A file past a limit is refused whole") {
  CHECK_THROWS_WITH(read_messages(std::string(max_file_bytes + 1, 'x')),
                    ContainsSubstring("larger than 100 MB"));
  const std::string small = postmark + "Subject: x\n\n";
  CHECK(read_messages(repeated(small, max_messages)).size() == max_messages);
  CHECK_THROWS_AS(read_messages(repeated(small, max_messages + 1)), TooMuchMail);
  const std::string wordy =
      postmark + part("text/plain; charset=x-martian", std::string(megabyte - 1, 'x') + "\n");
  CHECK_THROWS_WITH(read_messages(repeated(wordy, 21)), ContainsSubstring("more than 20 MB of text"));
  CHECK_THROWS_WITH(read_messages(repeated(small + repeated("--\n\n", 10'000), 30)),
                    ContainsSubstring("too many headers, parts"));
}

TEST_CASE("A message may be only so large") {
  CHECK_THAT(fault_of(part("application/pdf", std::string(max_message_bytes, 'x'))),
             ContainsSubstring("larger than 25 MB"));
  CHECK(read_part("\n" + std::string(max_message_text, 'x')).body.size() == max_message_text + 1);
  CHECK_THAT(fault_of("\n" + std::string(max_message_text + 1, 'x')),
             ContainsSubstring("more than 1 MB of text"));
}

TEST_CASE("A message may have only so many parts, so deep") {
  CHECK(read_part(multipart("mixed", std::vector<std::string>(max_parts - 1, "\nx"))).body ==
        repeated("x\n", max_parts - 1));
  CHECK_THAT(fault_of(multipart("mixed", std::vector<std::string>(max_parts, "\nx"))),
             ContainsSubstring("more than 200 parts"));
  std::string nested = "\nx";
  std::string forwarded = "\nx";
  for (std::size_t depth = 0; depth < max_nesting; ++depth) {
    nested = multipart("mixed", {nested});
    forwarded = part("message/rfc822", from_red + forwarded);
  }
  CHECK(read_part(nested).body == "x\n");
  CHECK_THAT(fault_of(multipart("mixed", {nested})), ContainsSubstring("more than 20 deep"));
  const Incoming outer = read_part(part("message/rfc822", forwarded));
  const Incoming* inner = &outer;
  while (!inner->forwarded.empty()) inner = &inner->forwarded[0];
  CHECK_THAT(inner->fault, ContainsSubstring("more than 20 deep"));
}

TEST_CASE("Headers may be only so many and so long") {
  const std::string words = repeated(" x", max_header_bytes);
  CHECK_THAT(fault_of("Subject:" + words + "\n\n"),
             ContainsSubstring("Subject header has more than 4096 bytes"));
  CHECK_THAT(fault_of(part("text/plain;" + words, "")), ContainsSubstring("more than 4096 bytes"));
  CHECK_THAT(fault_of(repeated("a: b\n", max_message_pieces)), ContainsSubstring("too many lines, headers"));
  CHECK(read_part("To: " + repeated("group:", 100'000) + "\n\nx").body == "x\n");
  CHECK_FALSE(fault_of(std::string(5000, 'x') + ": y\n\nx").empty());
}

TEST_CASE("HTML past a limit is a fault, and is never cut") {
  const auto html = [](const std::string& source) { return part("text/html", source); };
  CHECK(read_part(html(repeated("<div>", max_html_depth - 2) + "x")).body == "x\n");
  CHECK_THAT(fault_of(html(repeated("<div>", max_html_depth) + "x")),
             ContainsSubstring("more than 256 deep"));
  CHECK_THAT(fault_of(html(repeated("<br>", max_message_pieces))), ContainsSubstring("or HTML tags"));
  CHECK_THAT(fault_of(html(repeated("<blockquote>", 200) + repeated("x<br>", 5000))),
             ContainsSubstring("1 MB of text"));
  std::string attributes;
  for (int i = 0; i < 5000; ++i) attributes += " a" + std::to_string(i);
  CHECK_THAT(fault_of(html("<p" + attributes + ">x")), ContainsSubstring("too many kinds"));
}

TEST_CASE("A letter may have only so many accents") {
  CHECK(read_part("\nx" + repeated("\u0316", max_accents)).body.size() == 2 + 2 * max_accents);
  CHECK_THAT(fault_of("\nx" + repeated("\u0316\uFEFF", max_accents + 1)), ContainsSubstring("accents"));
  CHECK_THAT(fault_of(part("text/html", repeated("&#790;", max_accents + 1))), ContainsSubstring("accents"));
}
