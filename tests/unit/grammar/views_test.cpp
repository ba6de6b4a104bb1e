// The typed views name the parts that the grammar put there.
#include "grammar/ast/files.hpp"
#include "grammar/ast/forms.hpp"
#include "grammar/ast/hooks.hpp"
#include "grammar/ast/scenarios.hpp"
#include "grammar/parser.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/outline.hpp"

namespace muster {
namespace {

static_assert(sizeof(ast::Order) == sizeof(void*) && std::is_trivially_copyable_v<ast::Order>);

template <class Kind>
constexpr bool is_ordered = requires(Kind kind) { kind < kind; };
template <class Tree>
constexpr bool is_indexed = requires(Tree tree) { tree.children[0]; } || requires(Tree tree) { tree[0]; };
static_assert(!is_ordered<Syntax> && !is_indexed<Node>);

Node first_of(const std::string& text, decltype(parse_file) parse) {
  Sources sources;
  Diagnostics diagnostics;
  return *parse(sources, sources.add("a.rules", text), diagnostics).children.begin();
}

Node statement(const std::string& text) { return first_of(text, parse_statements); }
Node declaration(const std::string& text) { return first_of(text, parse_file); }

TEST_CASE("A view names each part, whatever order its clauses were written in") {
  const Node node = statement(R"(a pays 2 gold for "toll" to b else { end })");
  const ast::Pays pays{node};
  CHECK(pays.payer().text == "a");
  CHECK(outline(pays.cost()) == "amount'gold(2)");
  CHECK(pays.payee()->text == "b");
  CHECK(ast::plain_text(*pays.reason()) == "toll");
  CHECK(outline(*pays.otherwise()) == "block(finish)");
}

TEST_CASE("A part that was left out is null") {
  const Node payment = statement("a pays 2 gold");
  CHECK(ast::Pays{payment}.payee() == nullptr);
  CHECK(ast::Pays{payment}.otherwise() == nullptr);
  const Node range = statement("..3");
  CHECK(ast::Range{range}.low() == nullptr);
  CHECK(ast::Range{range}.high()->text == "3");
  const Node jump = statement("return");
  CHECK(ast::Jump{jump}.value() == nullptr);
}

TEST_CASE("A view fits only its own kinds") {
  const Node node = statement("a gains 2 gold");
  CHECK(ast::as<ast::Gains>(node).has_value());
  CHECK_FALSE(ast::as<ast::Pays>(node).has_value());
}

TEST_CASE("A list of views passes over other members and those that could not be read") {
  const Node node = declaration("order go by S {\n limit 1\n cost 2 gold\n require\n limit 3\n}");
  const ast::Order order{node};
  REQUIRE(order.members().size() == 4);
  CHECK(order.has_unreadable_member());
  REQUIRE(order.limits().size() == 2);
  CHECK(order.limits().to_vector().back().most().text == "3");
  CHECK(order.actions().empty());
}

TEST_CASE("A modifier has one operation, and a trigger one moment") {
  using enum ast::Operation;
  for (const ast::Operation operation : {plus, minus, times, to, at_least, at_most}) {
    const Node node = declaration(fmt::format("modify v \"Label\" {} 7 when true", ast::words_of(operation)));
    CHECK(ast::Modify{node}.operation() == operation);
    CHECK(ast::Modify{node}.operand().text == "7");
  }
  for (const auto& [text, moment] : {std::pair("on ping {}", ast::Moment::event),
                                     {"on change K.f {}", ast::Moment::change},
                                     {"on start P {}", ast::Moment::start},
                                     {"on end P {}", ast::Moment::end},
                                     {"on roll d {}", ast::Moment::roll},
                                     {"on expire {}", ast::Moment::expire},
                                     {"remove on end P", ast::Moment::end},
                                     {"table t roll d6 { else -> 1 }", ast::Moment::event}}) {
    CHECK(ast::moment_of(declaration(text)) == moment);
  }
}

TEST_CASE("Predicates tell the sorts of statement apart") {
  for (const char* text : {"roll d6", "draw d", "ask q", "create K"}) CHECK(ast::is_action(statement(text)));
  for (const char* text : {"1 + 2", "f(1)", "remove a"}) CHECK_FALSE(ast::is_action(statement(text)));
  for (const char* text :
       {"next dice 1", "a writes b", "run P", "skip 1 turn", "expect a", "expect a told b"})
    CHECK(ast::is_scenario_statement(statement(text)));
  for (const char* text : {"end", "remove a", "raise e", "reshuffle d"}) {
    CHECK(ast::changes_the_world(statement(text)));
    CHECK_FALSE(ast::is_scenario_statement(statement(text)));
    CHECK_FALSE(ast::is_expression(statement(text)));
  }
}

}  // namespace
}  // namespace muster
