#include <fmt/core.h>

#include <tao/pegtl/contrib/analyze.hpp>

#include "grammar/ast/files.hpp"
#include "grammar/parser.hpp"
#include "grammar/peg/declarations.hpp"
#include "support/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/outline.hpp"

namespace muster {
namespace {

struct Parsed {
  Parsed(std::string text, decltype(parse_file) parse) {
    tree = parse(sources, sources.add("a.rules", std::move(text)), diagnostics);
  }
  Sources sources;
  Diagnostics diagnostics;
  Node tree;
};

using Cases = std::vector<std::pair<std::string, std::string>>;

void check_shapes(decltype(parse_file) parse, const Cases& cases) {
  for (const auto& [text, shape] : cases) {
    const Parsed parsed(text, parse);
    INFO(text);
    CHECK(listed(parsed.diagnostics, parsed.sources).empty());
    CHECK(outline(parsed.tree.children) == shape);
  }
}

std::string repeated(std::string_view text, int times) {
  std::string result;
  while (times-- > 0) result += text;
  return result;
}

TEST_CASE("no rule of the grammar loops without reading") { CHECK(tao::pegtl::analyze<peg::file>(1) == 0); }

TEST_CASE("expressions") {
  check_shapes(
      parse_statements,
      {
          {"a or b and not c == 1 + 2 * -3",
           "binary'or(a binary'and(b unary'not(binary'==(c binary'+(1 binary'*(2 unary'-(3)))))))"},
          {"a - b - c", "binary'-(binary'-(a b) c)"},
          {"a not in b otherwise 1..n", "binary'not in(a binary'otherwise(b range(1 n)))"},
          {"1/2; a / 2 rounded up", "divide(1 2) divide'up(a 2)"},
          {"(3 * n) coin + f(p) coin + x.price coin",
           "binary'+(binary'+(amount'coin(binary'*(3 n)) amount'coin(call'f(p))) "
           "amount'coin(field'price(x)))"},
          {"6 x A + x x B", "binary'+(binary'x(6 A) binary'x(x B))"},
          {"roll d6 + 1; roll T(a) secretly", "binary'+(roll(dice'd6) 1) roll(call'T(a) {secretly})"},
          {"a?.to.from[1]", "index(field'from(optional_field'to(a)) 1)"},
          {"R(to: 1, 2,)", "call'R(pair(to 1) 2)"},
          {"count(a in B where a.c by a.d descending, a)",
           "query'count(missing generator'a(B) {where field'c(a)} {by key'descending(field'd(a)) key(a)})"},
          {"any(a in b for a in C, b in D)", "query'any(binary'in(a b) generator'a(C) generator'b(D))"},
          {"f(a in B); first(a in B); count(B)",
           "call'f(binary'in(a B)) query'first(missing generator'a(B)) call'count(B)"},
          {"[a in B]; [(a in B)]; [a: 1 for a in B]; [a: 1]; []",
           "query(missing generator'a(B)) list(binary'in(a B)) query(pair(a 1) generator'a(B)) list(pair(a "
           "1)) list"},
          {"route(q from A to B along r as l where q by 2)",
           "path'route(q {from A} {to B} {along r} {as l} {where q} {by 2})"},
          {"\"a {f(\"b\")}\\{  \n   c\"", "text(\"a \" call'f(text(\"b\")) \"{ c\")"},
          {"create K { x: 1\n  to: 2, y: 3 } named n", "create'K(pair(x 1) pair(to 2) pair(y 3) {named n})"},
          {"if a then\n b\nelse c", "conditional(a b c)"},
          {"a +\n b\n-c", "binary'+(a b) unary'-(c)"},
          {"a\n  and b", "binary'and(a b)"},
          {"Zürich.größe", "field'größe(Zürich)"},
      });
}

TEST_CASE("statements") {
  check_shapes(
      parse_statements,
      {
          {"var a: list of int? = []", "var'a(list {type list_type(optional_type(named_type'int))})"},
          {"if a {}\nelse if b { break } else { return 1 }",
           "branch(a block {else branch(b block(jump'break) {else block(jump'return(1))})})"},
          {"for a in B where c together { end }", "each(block(finish) generator'a(B) {where c} {together})"},
          {"tell n message", "say'tell(message {to n})"},
          {"n pays 2 coin to m for t else {}", "pays(n amount'coin(2) {to m} {for t} {else block})"},
          {"charge c to n for a in B choosing q(n) unpaid {}",
           "charge(c n generator'a(B) {choosing call'q(n)} {unpaid block})"},
          {"apply E(2) to t; lift E from t; link r(a, b) { m: 3 }",
           "apply'E(2 {to t}) lift'E(t) link'r(a b pair(m 3))"},
          {"reveal a { at, size } to n as 1", "reveal(a {members at size} {to n} {as 1})"},
          {"orders a, b(s) from n once", "collect(call'a call'b(s) {from n} {once})"},
          {"run Orders; run 2 turns; next dice 1, 2", "run'Orders run(2) script'dice(1 2)"},
          {"expect A not told t; expect a; A writes b, c",
           "told'not told(A t) expect(a) writes'writes(A b c)"},
          {"note = 1; link.a += end; run(2); order gains cost",
           "assign'=(note 1) assign'+=(field'a(link) end) call'run(2) gains(order cost)"},
      });
}

TEST_CASE("declarations") {
  check_shapes(
      parse_file,
      {
          {"setting n: -1.. = 2", "setting'n({type range_type(-1 missing)} {default 2})"},
          {"side S seats 2..4 default 3 otherwise B named by player { a = 1 seen by self, to: K }",
           "kind'S({side} {seats range_type(2 4)} {default 3} {otherwise B} {player} {body member'a({default "
           "1} {seen self}) member'to({type named_type'K})})"},
          {"calendar { y: 1..\n date t }", "calendar({date t} {body counter'y(range(1 missing))})"},
          {"modify f(_) \"L\" at least 1 when c", "modify'f({binds _} {label \"L\"} {least 1} {when c})"},
          {"effect E on K lasts next 2 turns { on expire {} }",
           "effect'E(named_type'K {next} {lasts 2} {body on(block {expire})})"},
          {"on change K.f (a, b) {}; on start(a) {}",
           "on'K.f(block {change} {binds a b}) on'start(block {binds a})"},
          {"table T roll d6 { 1.. \"a\" again; else -> 2 }",
           "table'T({roll dice'd6} {body row({keys range(1 missing)} {text text(\"a\")} {again}) row({gives "
           "2})})"},
          {"table T by a across roll d6 {\n 1, 2..\n ..1 -> A, B }",
           "table'T({by a} {roll dice'd6} {columns 1 range(2 missing)} {body row({keys range(missing 1)} "
           "{gives A B})})"},
          {"order o(s: some K in a by b) by S { reads \"a  {s}\"; limit 1 per s; do {} }",
           "order'o({parameters parameter's({some named_type'K} {in a} {by b})} {by S} {body "
           "pattern'reads(\"a {s}\") limit(1 {per s}) block})"},
          {"question q to umpire { answer a: bool; default first; meanwhile o }",
           "question'q({to umpire} {default first} {meanwhile call'o} {body parameter'a({type "
           "named_type'bool})})"},
          {"score S { \"a\" 1\n then \"b\" 2 }",
           "score'S({body line(text(\"a\") 1) line(text(\"b\") 2 {then})})"},
          {"map lines for r in R { from: r }", "view'lines(generator'r(R) {map} {body pair(from r)})"},
          {"insert A before B unless c", "insert(line'A({unless c}) {before B})"},
          {"remove on end P \"L\"", "remove'on({end} {name P} {label \"L\"})"},
      });
}

TEST_CASE("notes belong to what follows them") {
  const Parsed parsed(
      "## One\n## two.\n@rule \"1.2\"\nkind K {\n  ## Three.\n  a = 1  ## not this\n  b = 2 }", parse_file);
  const Node& kind = ast::File{parsed.tree}.declarations().front();
  CHECK(kind.doc() == "One two.");
  CHECK(kind.rule() == "1.2");
  CHECK(ast::Declaration{kind}.members()[0].doc() == "Three.");
  CHECK(ast::Declaration{kind}.members()[1].notes.empty());
  CHECK(parsed.sources.where(kind.text_span) == "a.rules:4:6");
}

TEST_CASE("each mistake is reported once, and reading goes on") {
  const Cases cases = {
      {"phase P {\n  let = 1\n  a && b\n}\nvalu x = 1",
       "2:7 expected a name, but found `=`\n3:5 expected the end of the line, but found `&&`\n5:1 expected a "
       "declaration, but found `valu`\n"},
      {"phase P {\n  if a {\n    b()\n}", "2:8 this `{` is never closed\n"},
      {"phase P {\n  f(a, b\n  let c = 1\n}", "2:4 this `(` is never closed\n"},
      {"phase P {\n  announce \"a\n  announce \"b\"\n}", "2:12 this text is never closed\n"},
      {"phase P { }\n}\n  a()\n}", "2:1 expected a declaration, but found `}`\n"},
      {"order o(to: K) by S {\n  do {}\n}", "1:9 expected a name, but found `to`\n"},
      {"order o { }", "1:7 o does not say who gives it\n"},
      {"kind K { a; b: int }", "1:11 expected `:` or `=`, but found `;`\n"},
  };
  for (const auto& [text, messages] : cases) {
    const Parsed parsed(text + "\nresource last\n", parse_file);
    INFO(text);
    CHECK(listed(parsed.diagnostics, parsed.sources) == messages);
    CHECK(ast::File{parsed.tree}.declarations().back().text == "last");
  }
}

TEST_CASE("depth is limited") {
  for (const char* part :
       {"(", "[", "f(", "-", "not ", "1 + ", "a.", "if a then 1 else ", "if a {", "if a {} else ", "\"{"}) {
    const Parsed parsed("setup { " + repeated(part, 5000) + "a }", parse_file);
    INFO(part);
    CHECK(parsed.diagnostics.has_errors());
  }
  CHECK(Parsed("state s: " + repeated("list of ", 5000) + "int", parse_file).diagnostics.has_errors());
  CHECK_FALSE(Parsed("value v = " + repeated("1 + ", 150) + "1", parse_file).diagnostics.has_errors());
}

TEST_CASE("a diagnostic is drawn under its text, with no control characters") {
  Sources sources;
  const std::uint32_t file = sources.add("a.rules", "one\n\"城\x1b\" two\n");
  const Diagnostic diagnostic{
      Severity::error, "wrong", {{{file, 11, 14}, "here"}, {{file, 0, 3}, "and here"}}, "Mend it."};
  CHECK(render(diagnostic, sources) ==
        "error: wrong\n"
        "  --> a.rules:2:6\n"
        " 2 | \"城�\" two\n"
        "   |       ^^^ here\n"
        " 1 | one\n"
        "   | --- and here\n"
        "   = Mend it.\n");
}

TEST_CASE("text is read as people save it") {
  using namespace std::string_literals;
  CHECK(decode_text("\xEF\xBB\xBFZ\xC3\xBC\r\na\rb") == "Zü\na\nb");
  CHECK(decode_text("Z\xFC \x93q\x94") == "Zü “q”");
  CHECK(decode_text("\xFF\xFEZ\0\xFC\0\x3D\xD8\x00\xDE"s) == "Zü😀");
  CHECK(decode_text("\0Z\0\xFC"s) == "Zü");
  CHECK(decode_text("Zu\u0308") == "Zü");
  CHECK(fold_text("ŁÓDŹ Straße") == "lodz strasse");
  CHECK(display_width("a城e\u0301") == 4);
  CHECK(terminal_safe("a\x1b[0m\u202E\xFF\n") == "a�[0m��\n");
  CHECK(edit_distance("kitten", "sitting") == 3);
  CHECK(edit_distance("ab", "ba") == 1);
  const std::vector<std::string> names = {"wealth", "owner"};
  CHECK(did_you_mean("Welath", names) == "Did you mean wealth?");
  CHECK(did_you_mean("size", names).empty());
}

}  // namespace
}  // namespace muster
