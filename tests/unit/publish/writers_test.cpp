#include <nlohmann/json.hpp>

#include "publish/document/document.hpp"
#include "tests/support/catch.hpp"

namespace muster {
namespace {

constexpr const char* awkward_name = "<b>&\"=1+1";

Document document_full_of(const std::string& text) {
  return {
      .title = text,
      .subtitle = text,
      .blocks = {
          Heading{text}, Paragraph{text}, Bullets{{text}}, Verbatim{text},
          Table{{text, "a", "b", "c"}, {{text, std::string(20, 'x'), std::string(20, 'y'), text}}, text}}};
}

}  // namespace

TEST_CASE("text tables align by display width, and numbers to the right") {
  const Table table{{"Name", "Count"}, {{"Zürich", "7"}, {"東京", "-120"}}};
  CHECK(write_text(table) ==
        "Name    Count\n"
        "------  -----\n"
        "Zürich      7\n"
        "東京     -120\n");
}

TEST_CASE("a long cell is wrapped within the page, and keeps every word") {
  std::string cell;
  for (int i = 0; i < 60; ++i) cell += "word ";
  const std::string text = write_text(Table{{"Key", "Text"}, {{"k", cell}}});
  int words = 0;
  for (std::size_t at = text.find("word"); at != std::string::npos; at = text.find("word", at + 1)) ++words;
  CHECK(words == 60);
  for (std::size_t start = 0; start < text.size(); start = text.find('\n', start) + 1) {
    CHECK(text.find('\n', start) - start <= 100);
  }
}

TEST_CASE("a name stays text in HTML") {
  const std::string html = write_html(document_full_of(awkward_name));
  CHECK(html.find("<b>") == std::string::npos);
  CHECK(html.find("\"=1+1") == std::string::npos);
  CHECK_THAT(html, ContainsSubstring("<h1>&lt;b&gt;&amp;&quot;=1+1</h1>"));
}

TEST_CASE("nothing in a Markdown paragraph opens markup") {
  const auto written = [](const std::string& text) { return write_markdown({.blocks = {Paragraph{text}}}); };
  CHECK(written(awkward_name) == "\\<b\\>\\&\"=1+1\n");
  CHECK(written("[a](b) *c* `d` _e_") == "\\[a\\](b) \\*c\\* \\`d\\` \\_e\\_\n");
  CHECK(written("1. one\n- two\n# three\n===") == "1\\. one  \n\\- two  \n\\# three  \n\\===\n");
  CHECK(written("1.5 and -2") == "1.5 and -2\n");
}

TEST_CASE("Markdown tables are piped, or fenced for chat, and no cell breaks out") {
  Document document{.blocks = {Table{{"A", "B"}, {{"x|y\n```", "2"}}}}};
  CHECK(write_markdown(document) == "| A | B |\n|---|--:|\n| x\\|y \\`\\`\\` | 2 |\n");
  document.for_chat = true;
  CHECK(write_markdown(document) == "``````\nA        B\n-------  -\nx|y ```  2\n``````\n");
}

TEST_CASE("no CSV cell is a formula, and negative numbers stay numbers") {
  CHECK(write_csv({.rows = {{"=1+1", " +1", "@a", "-2+3", "-12", awkward_name, "a,b"}}}) ==
        "'=1+1,' +1,'@a,'-2+3,-12,\"<b>&\"\"=1+1\",\"a,b\"\n");
}

TEST_CASE("no format passes on a control character or a bad byte") {
  for (const Format format : {Format::text, Format::markdown, Format::html, Format::json}) {
    CHECK(write_document(document_full_of("a\x1b[2J\xff\r"), format).find_first_of("\x1b\xff\r") ==
          std::string::npos);
  }
}

TEST_CASE("JSON gives each block's text back unchanged") {
  const auto parsed = nlohmann::json::parse(write_json(document_full_of(awkward_name)));
  CHECK(parsed["title"] == awkward_name);
  CHECK(parsed["blocks"][4]["rows"][0][0] == awkward_name);
}

TEST_CASE("a column that is blank throughout is dropped") {
  const Table table = without_blank_columns({{"A", "B", "C"}, {{"1", "", ""}, {"", "", "3"}}});
  CHECK(table.columns == std::vector<std::string>{"A", "C"});
  CHECK(table.rows[1] == std::vector<std::string>{"", "3"});
}

}  // namespace muster
