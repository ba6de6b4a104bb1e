// Which parts make the body, which are attachments, and which make a message unreadable.
#include "tests/unit/mail/messages.hpp"

using namespace muster::mail;
using Names = std::vector<std::string>;

namespace {

std::string plain(const std::string& text) { return part("text/plain", text); }

std::string attached(const std::string& type, const std::string& name, const std::string& content = "x") {
  return part(type + "\nContent-Disposition: attachment; filename=\"" + name + '"', content);
}

}  // namespace

TEST_CASE("Of alternatives, plain text is read unless it is empty") {
  const std::string html = part("text/html", "<p>html</p>");
  CHECK(read_part(multipart("alternative", {html, plain("plain")})).body == "plain\n");
  CHECK(read_part(multipart("alternative", {plain(" \n"), html})).body == "html\n");
  CHECK(read_part(multipart("alternative", {plain("\u00A0\n"), multipart("related", {html})})).body ==
        "html\n");
  CHECK(read_part(multipart("alternative", {plain("plain"), part("text/enriched", "x")})).unread.empty());
  CHECK(read_part(multipart("alternative", {plain(""), part("text/enriched", "x")})).unread ==
        Names{"text/enriched"});
}

TEST_CASE("Inline texts are joined in order") {
  const Incoming message = read_part(multipart("mixed", {plain("one"), part("image/png; name=map.png", "x"),
                                                         "\ntwo\n", part("text/html", "<b>three</b>")}));
  CHECK(message.body == "one\ntwo\nthree\n");
  CHECK(message.unread.empty());
}

TEST_CASE("Text attachments are read, and the others are named") {
  const Incoming message = read_part(multipart(
      "mixed", {plain("see these"), attached("text/plain", "a.txt", "Z\xFCrich\r\n"),
                attached("application/octet-stream", "B.MD", "bid 3"), attached("application/pdf", "c.pdf"),
                attached("image/jpeg", "d.jpg"), attached("text/html", "e.html"),
                part("application/zip", "x"), attached("application/pkcs7-signature", "smime.p7s"),
                attached("application/ms-tnef", "winmail.dat")}));
  CHECK(message.body == "see these\n");
  REQUIRE(message.attachments.size() == 2);
  CHECK(message.attachments[0].name == "a.txt");
  CHECK(message.attachments[0].text == "Zürich\n");
  CHECK(message.attachments[1].text == "bid 3");
  CHECK(message.unread == Names{"c.pdf", "d.jpg", "e.html", "application/zip", "winmail.dat"});
}

TEST_CASE("A forwarded message is read by itself, and keeps its fault to itself") {
  const Incoming message = read_part(multipart(
      "mixed", {plain("from the others"), part("message/rfc822", sample("gmail")),
                part("message/rfc822", from_red + part("multipart/mixed; boundary=cut", "--cut\n\nbid")),
                attached("application/octet-stream\nContent-Transfer-Encoding: base64", "a.eml",
                         "U3ViamVjdDogeAoKYmlkIDMK")}));
  CHECK(message.body == "from the others\n");
  REQUIRE(message.forwarded.size() == 3);
  CHECK(message.forwarded[0].identity == only_message(sample("gmail")).identity);
  CHECK_THAT(message.forwarded[1].fault, ContainsSubstring("cut short"));
  CHECK(message.forwarded[2].body == "bid 3\n");
  CHECK(read_part(multipart("digest", {"\n" + from_red + "\nhold"})).forwarded.at(0).body == "hold\n");
}

TEST_CASE("What hides a message's text is named") {
  for (const std::string& bytes : {multipart("encrypted", {part("application/pgp-encrypted", "Version: 1"),
                                                           part("application/octet-stream", "x")}),
                                   part("application/pkcs7-mime; smime-type=enveloped-data", "x"),
                                   plain("-----BEGIN PGP MESSAGE-----\n\nx\n-----END PGP MESSAGE-----\n")}) {
    CHECK_THAT(fault_of(bytes), ContainsSubstring("encrypted"));
  }
  CHECK_THAT(fault_of(part("application/pkcs7-mime; smime-type=signed-data", "x")),
             ContainsSubstring("S/MIME signature"));
  CHECK_THAT(fault_of(multipart("mixed", {plain("\n"), attached("application/ms-tnef", "winmail.dat")})),
             ContainsSubstring("winmail.dat"));
  CHECK_THAT(fault_of(part("message/partial; id=a; number=1; total=2", "x")), ContainsSubstring("split up"));
}

TEST_CASE("A multipart message that is cut anywhere has a fault") {
  const std::string whole = multipart("mixed", {multipart("alternative", {plain("bid 30")}), plain("hold")});
  for (std::size_t size = std::string("Content-Type: m").size(); size + 1 < whole.size(); ++size) {
    CAPTURE(whole.substr(0, size));
    CHECK_FALSE(fault_of(whole.substr(0, size)).empty());
  }
  CHECK_THAT(fault_of(multipart("mixed", {part("multipart/mixed; boundary=cut", "--cut\n\nbid")})),
             ContainsSubstring("cut short"));
}

TEST_CASE("Nothing is skipped or guessed in a broken structure") {
  CHECK_THAT(fault_of(part("multipart/mixed", "bid 3")), ContainsSubstring("no boundary"));
  CHECK_FALSE(fault_of(part("multipart/mixed; boundary=b", "bid 3\n--b--\n")).empty());
  CHECK_THAT(fault_of("bid 3\n\nhold\n"), ContainsSubstring("among its headers"));
  CHECK_THAT(fault_of("bid 3"), ContainsSubstring("among its headers"));
  CHECK_THAT(fault_of(multipart("mixed", {"bid 3\n\nhold"})), ContainsSubstring("among its headers"));
  CHECK_THAT(fault_of("Content-Type: text/html\n" + plain("x")), ContainsSubstring("disagree"));
  CHECK_THAT(fault_of(part("text/plain; charset=utf-8; charset=koi8-r", "x")), ContainsSubstring("disagree"));
  CHECK_THAT(fault_of(part("/", "x")), ContainsSubstring("Content-Type"));
}

TEST_CASE("Headers that do not bear on the text may be repeated") {
  CHECK(read_part("To: a@example.org\nTo: b@example.org\nSubject: a\nSubject: b\n\nbid 3").body == "bid 3\n");
}
