// Mail that was sent only as HTML.
#include "tests/unit/mail/messages.hpp"

using namespace muster::mail;

namespace {

std::string shown(const std::string& html) { return read_part(part("text/html; charset=utf-8", html)).body; }

}  // namespace

TEST_CASE("Blocks and breaks make lines, and other space is one space") {
  CHECK(shown("").empty());
  CHECK(shown("<p>a\n  <b>b</b> <i>c</i>d </p>\n<div><div>e</div></div>f<br>g<h1>h</h1>") ==
        "a b cd\ne\nf\ng\nh\n");
  CHECK(shown("<p>a</p><p></p><div>b<br></div><div><br></div><p>c<br><br>d</p>") == "a\n\nb\n\nc\n\nd\n");
  CHECK(shown("<ul><li>a<li>b<ol><li><p>c</p></ol></ul>") == "a\nb\nc\n");
  CHECK(shown("<div>&nbsp; a</div>") == "  a\n");
  CHECK(shown("a<div>--<br> b</div>") == "a\n--\nb\n");
  CHECK(shown("a<div>-- <br>Red</div>") == "a\n-- \nRed\n");
}

TEST_CASE("Preformatted text keeps its lines") {
  CHECK(shown("a<pre>\nb  c\n\n\td</pre>e") == "a\nb  c\n\n\td\ne\n");
  CHECK(shown("<div style='white-space: pre-wrap'>a\n b</div>") == "a\n b\n");
}

TEST_CASE("A table's row is a line") {
  CHECK(shown("<table><tr><th>a<th>b<tr><td><p>c</p><td><br><td><div>d</div></table>e") == "a b\nc d\ne\n");
  CHECK(shown("<table><tr><td>a<br></td><td>b<br></td></tr></table>") == "a b\n");
  CHECK(shown("<table><tr><td><p>a</p><p>b<br>c</p></td></tr></table>") == "a\nb\nc\n");
}

TEST_CASE("What a reader would not see is dropped, and nothing else") {
  CHECK(shown("<head><title>t</title><style>p {}</style></head><script>if (a<b) c</script><!-- c --><div>a"
              "<div style='color: red; DISPLAY : none'>x<br><p>y</p></div><span hidden>z</span>b") == "ab\n");
  CHECK(shown("<html><head><meta charset=utf-8><o:p>a</o:p></html>") == "a\n");
  CHECK(shown("<html><body><p>a</p></body></html><p>b</p><html><body>c</body></html>") == "a\nb\nc\n");
  CHECK(shown("</div>a < b & c") == "a < b & c\n");
}

TEST_CASE("Characters are decoded once, and nothing is fetched") {
  CHECK(shown("<meta charset=koi8-r>Zürich &uuml; u&#776; &#x1F3F0; &amp;lt; &#146;") ==
        "Zürich ü ü 🏰 &lt; ’\n");
  CHECK_THAT(shown("<!DOCTYPE html [<!ENTITY e SYSTEM 'orders.txt'>]><p>&e;</p>"), ContainsSubstring("&e;"));
}

TEST_CASE("What is quoted is marked") {
  CHECK(shown("a<blockquote>b<br><br><blockquote>c</blockquote><pre>d\ne</pre></blockquote>f") ==
        "a\n> b\n>\n> > c\n> d\n> e\nf\n");
  CHECK(shown("a<div class='x gmail_quote'>b<blockquote class=gmail_quote>c</blockquote></div>d") ==
        "a\n> b\n> c\nd\n");
  CHECK(shown("a<div class=ydp1yahoo_quoted><div>b</div></div>") == "a\n> b\n");
  CHECK(shown("<div>a<div id=divRplyFwdMsg>b</div></div><div>c</div>") == "a\n> b\n> c\n");
}

TEST_CASE("What is struck out is marked on each of its lines") {
  CHECK(shown("a <s>b <del>c</del> </s>d <STRIKE>e</STRIKE>") == "a ~~b c~~ d ~~e~~\n");
  CHECK(shown("<span style='text-decoration: underline line-through'>a<br>b</span>") == "~~a~~\n~~b~~\n");
  CHECK(shown("<div><s><p>a</p><p>b</p></s></div>c") == "~~a~~\n~~b~~\nc\n");
}

TEST_CASE("Nothing is lost where the parser asks for more input") {
  const std::string piece = "<p title='a b'>Zürich&amp;<!-- a comment --><style>p {}</style><s>x</s></p>";
  for (std::size_t shift = 0; shift < 100; ++shift) {
    CHECK(shown(std::string(shift, ' ') + repeated(piece, 120)) == repeated("Zürich&~~x~~\n", 120));
  }
  const std::string filler(20'000, 'x');
  CHECK(shown("<img src='" + filler + "'><!--" + filler + "--><style>" + filler + "</style>" + filler +
              "<p>a") == filler + "\na\n");
}
