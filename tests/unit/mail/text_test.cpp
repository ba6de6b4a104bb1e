// Transfer encodings, charsets and flowed text.
#include "tests/unit/mail/messages.hpp"

using namespace muster::mail;
using namespace std::string_literals;

namespace {

std::string encoded_as(const std::string& encoding, const std::string& content) {
  return part("text/plain; charset=utf-8\nContent-Transfer-Encoding: " + encoding, content);
}

std::string labelled(const std::string& charset, const std::string& content) {
  return part("text/plain; charset=\"" + charset + '"', content);
}

std::string flowed(const std::string& text, const std::string& more = "") {
  return read_part(part("text/plain; format=Flowed" + more, text)).body;
}

}  // namespace

TEST_CASE("Each transfer encoding is undone") {
  CHECK(read_part(encoded_as("7bit", "bid 3")).body == "bid 3\n");
  CHECK(read_part(encoded_as("8BIT", "Zürich\r\nBern\r")).body == "Zürich\nBern\n");
  CHECK(read_part(encoded_as("binary", "Zürich")).body == "Zürich\n");
  CHECK(read_part(encoded_as("Quoted-Printable ", "Z=C3=\n=BCrich =3D 3")).body == "Zürich = 3\n");
  CHECK(read_part(encoded_as("base64", "WsO8\ncmljaA==\n")).body == "Zürich\n");
  CHECK(read_part(encoded_as("x-uuencode", "begin 644 a\n%8FED(#,`\n`\nend\n")).body == "bid 3\n");
}

TEST_CASE("An unknown or damaged transfer encoding is a fault") {
  CHECK_THAT(fault_of(encoded_as("rot13", "ovq 3")), ContainsSubstring("unknown transfer encoding, 'rot13'"));
  for (const char* content : {"YmlkIDM", "Ymlk*IDM=", "YmlkI===", "YmlkIDM=\n-- \nthe club's list"}) {
    CHECK_THAT(fault_of(encoded_as("base64", content)), ContainsSubstring("base64 is not whole"));
  }
  CHECK_THAT(fault_of(encoded_as("x-uuencode", "bid 3\n")), ContainsSubstring("damaged"));
  CHECK_THAT(fault_of(encoded_as("x-uuencode", "begin 644 a\n%8FED(#,`\n")), ContainsSubstring("damaged"));
}

TEST_CASE("Text is read in the charset that it states") {
  CHECK(read_part(labelled("ISO-8859-1", "Z\xFCrich \x80")).body == "Zürich €\n");
  CHECK(read_part(labelled("iso-8859-2",
                           "\xA3\xF3"
                           "d\xBC"))
            .body == "Łódź\n");
  CHECK(read_part(labelled("iso-8859-15", "\xA4")).body == "€\n");
  CHECK(read_part(labelled("windows-1251", "\xD0\xE8\xEC")).body == "Рим\n");
  CHECK(read_part(labelled("koi8-r", "\xF2\xC9\xCD")).body == "Рим\n");
  CHECK(read_part(labelled("iso-2022-jp", "\x1B$B5~ET\x1B(B")).body == "京都\n");
  CHECK(read_part(labelled("shift_jis", "\x8B\x9E\x93\x73")).body == "京都\n");
  CHECK(read_part(labelled("gb2312", "\xB1\xB1\xBE\xA9")).body == "北京\n");
  CHECK(read_part(labelled("ks_c_5601-1987", "\xBC\xAD\xBF\xEF")).body == "서울\n");
  CHECK(read_part(labelled("utf-16", "\xFF\xFEZ\0\xFC\0"s)).body == "Zü\n");
  CHECK(read_part(labelled("utf-16", "\0Z\0\xFC"s)).body == "Zü\n");
  CHECK(read_part(labelled("utf8", "\xEF\xBB\xBFZu\u0308")).body == "Zü\n");
}

TEST_CASE("Text with no charset, or said to be ASCII, is read as a file is") {
  CHECK(read_part("\nZürich").body == "Zürich\n");
  CHECK(read_part("\nZ\xFCrich").body == "Zürich\n");
  CHECK(read_part(labelled("US-ASCII", "Zürich")).body == "Zürich\n");
}

TEST_CASE("An unknown charset, or bytes that are not in the stated one, are a fault") {
  for (const std::string charset : {"x-martian", "x-unknown", "utf-8//ignore"}) {
    CHECK_THAT(fault_of(labelled(charset, "bid 3")),
               ContainsSubstring("unknown character set, '" + charset + "'"));
  }
  for (const std::string& bytes : {"Z\xFCrich"s, "Z\xC3"s, "\xED\xA0\x80"s, "b\0i\0d\0"s}) {
    CHECK_THAT(fault_of(labelled("utf-8", bytes)), ContainsSubstring("its text is labelled utf-8 but"));
  }
  CHECK_THAT(fault_of(part("text/plain; charset=shift_jis; name=a.txt", "\x8B")),
             ContainsSubstring("its attachment a.txt is labelled shift_jis"));
}

TEST_CASE("Flowed lines are joined") {
  CHECK(flowed("march \nto \nBern\nhold\n") == "march to Bern\nhold\n");
  CHECK(flowed("march  \nto Be \nrn\n", "; DelSp=Yes") == "march to Bern\n");
  CHECK(flowed(" From A1\n   indented\n") == "From A1\n  indented\n");
  CHECK(flowed(">> a \n>> b \n> c\n>\n> d \ne\n") == ">> a b \n> c\n>\n> d \ne\n");
  CHECK(flowed("hold \n-- \nRed\n", "; delsp=yes") == "hold\n-- \nRed\n");
  CHECK(flowed("hold \n\nbid 3\n") == "hold \nbid 3\n");
  CHECK(read_part("\nmarch \nhold\n").body == "march \nhold\n");
}
