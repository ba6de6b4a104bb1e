// Checking and lowering what stands inside a function. Each section names the file that defines it.
// After a mistake these give Builder::failure(), whose type fits anything, so one mistake is one error.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "compile/core/body.hpp"
#include "compile/core/typing.hpp"

namespace muster {

using Nodes = std::vector<const Node*>;
Nodes pointers_to(const std::vector<Node>& nodes);

// expressions.cpp. `expected` only settles doubt, such as which enum a name belongs to.
Expr lower(Body& body, const Node& node, const Type* expected = nullptr);
Expr lower_as(Body& body, const Node& node, const Type* type);
/// An expression that has a value, and not none.
Expr lower_present(Body& body, const Node& node, const Type* expected = nullptr);
/// A thing, or failure.
Expr lower_thing(Body& body, const Node& node);
/// Pure, and made into text.
Expr lower_message(Body& body, const Node& node);
/// The word of a literal, an enum member or a thing, lowered outside any function.
Expr lower_constant(Compilation& compilation, const Node& node, const Type* type);

// names.cpp
Expr lower_name(Body& body, const Node& node, const Type* expected);
Expr lower_field(Body& body, const Node& node);
/// Reports it if the kind has no such field.
int resolve_field(Compilation& compilation, int kind, const Node& name);
Expr read_field(Body& body, Expr thing, int field);
/// A field of a link or effect that needs no permission to read.
Expr read_offset(Body& body, Expr thing, int offset, const Type* type);
Expr read_global(Body& body, int global);
Expr things_of(Body& body, int kind);

// operators.cpp
Expr lower_operator(Body& body, const Node& node, const Type* expected);
Expr add(Body& body, Expr left, Expr right, Span span);
Expr subtract(Body& body, Expr left, Expr right, Span span);
Expr multiply(Body& body, Expr left, Expr right, Span span);
Expr divide(Body& body, Expr left, Expr right, Rounding rounding, Span span);
/// The lesser or greater of two numbers.
Expr extreme(Body& body, Comparison better, Expr left, Expr right);
/// What to expect on the right of + or - with this on the left.
const Type* addend_type(const Type* left);
Rounding rounding_called(const std::string& word);

// conditions.cpp
struct Condition {
  Expr test = nullptr;
  std::vector<Narrowing> if_true;
  std::vector<Narrowing> if_false;
};
bool is_condition(const Node& node);
Condition lower_condition(Body& body, const Node& node);
/// A pure condition, true if there is none, whose lessons hold for the rest of the scope.
Expr assume(Body& body, const Node* condition);
Expr compare_values(Body& body, const std::string& relation, Expr left, Expr right, Span span);
Expr is_member(Body& body, Expr item, Expr collection, Span span);

// calls.cpp
Expr lower_call(Body& body, const Node& node, const Type* expected);
/// A record whose null values take their defaults.
Expr complete_record(Body& body, int record, std::vector<Expr> values, Span span);
/// The routine that a name means here, or absent.
int find_routine(Body& body, const Node& name);
Expr call_routine(Body& body, int routine, const Node& node);
/// One value for each parameter, after `context`, from positional and named arguments and fallbacks.
std::vector<Expr> lower_arguments(Body& body, Sequence& steps, const Node& call,
                                  const std::vector<Parameter>& parameters, std::vector<Expr> context = {},
                                  const std::vector<Expr>& last = {});
Expr lower_roll(Body& body, const Node& node);
/// Rolls what a node gives, if it gives dice or is rolled itself.
Expr roll_source(Body& body, const Node& node, Expr manner);
Expr lower_ask(Body& body, const Node& node, const std::vector<Expr>& last = {});
Expr lower_create(Body& body, const Node& node);
/// Gives a new thing's fields the values of these pairs, and the rest their defaults.
void fill_fields(Body& body, Sequence& steps, const Node& node, int kind, const Nodes& pairs,
                 const std::function<Expr()>& make);

// builtins.cpp. Both give null if there is no such built-in.
Expr lower_builtin(Body& body, const Node& call, const Type* expected);
Expr builtin_value(Body& body, const std::string& name);
std::vector<std::string> builtin_names();

// loops.cpp
/// Lowers `inner` for each item of a source, with `skips_removed` as in a `for` statement.
Expr for_each_in(Body& body, const Node& source, bool skips_removed,
                 const std::function<Expr(Expr item)>& inner);
Expr count_between(Body& body, Expr low, Expr high, const std::function<Expr(Expr number)>& inner);
/// The same over a node's generators and `where`; `inner` gets the last generator's item.
Expr for_each_match(Body& body, const Node& node, bool skips_removed,
                    const std::function<Expr(Expr item)>& inner);
/// A list, bag or map as the list that a loop walks.
Expr as_list(Body& body, Expr collection, Span span);
/// The list of `element` over a node's generators, `where` and `by`.
Expr collect_matches(Body& body, const Node& node, const std::function<Expr(Expr item)>& element);
/// A `for` statement's walk, in the order of its `by`.
Expr for_each_in_order(Body& body, const Node& node, const std::function<Expr(Expr item)>& inner);
std::vector<Expr> lower_keys(Body& body, Sequence& steps, const Node& node);
Nodes generators_of(const Node& node);
Expr lower_for(Body& body, const Node& node);
Expr lower_while(Body& body, const Node& node);

// queries.cpp, paths.cpp
bool is_query_function(const std::string& name);
Expr lower_query(Body& body, const Node& node, const Type* expected);
Expr random_item(Body& body, Expr list);
Expr lower_path(Body& body, const Node& node);

// statements.cpp, assignment.cpp, world_statements.cpp
Expr lower_block(Body& body, const Node& block);
void lower_statement(Body& body, Sequence& steps, const Node& node);
/// A function's block or expression, as its result.
Expr lower_result(Body& body, const Node& node);
Expr lower_assignment(Body& body, const Node& node);
Expr store_field(Body& body, Expr thing, int field, Expr value, bool reported);
Expr lower_world_statement(Body& body, const Node& node);
Expr lower_finish(Body& body, const Node* winners);

// payments.cpp
/// One for each resource; a constant 0 for those that it surely lacks.
std::vector<Expr> amounts_of(Body& body, Sequence& steps, Expr cost);
Expr make_cost(Body& body, std::vector<Expr> amounts);
Expr can_pay(Body& body, Expr payer, const std::vector<Expr>& amounts, Span span);
/// Either party may be null. The payer must be able to pay.
Expr transfer(Body& body, Expr payer, Expr payee, const std::vector<Expr>& amounts, Expr reason, Span span);
Expr lower_payment(Body& body, const Node& node);
Expr lower_charge(Body& body, const Node& node);

// knowledge.cpp
Expr as_audience(Body& body, Expr sides, Span span);
/// A side, or none for the umpire.
Expr lower_side(Body& body, const Node& node);
Expr lower_say(Body& body, const Node& node);
Expr lower_reveal(Body& body, const Node& node);
Expr lower_forget(Body& body, const Node& node);
Expr lower_known(Body& body, const Node& call);
Expr disclose(Body& body, Expr value);
/// Reports a hidden field that `shown` puts before `hearer`; null for everyone.
void check_for_leaks(Body& body, Expr shown, Expr hearer);

// hooks.cpp
/// Lowers `inner` under a hook's names and `when`, once for each instance if it is an effect's.
Expr under_hook(Body& body, const Hook& hook, const std::vector<Expr>& arguments,
                const std::function<Expr()>& inner);
/// Runs the `on` handlers of an occasion.
Expr run_handlers(Body& body, Occasion occasion, const std::vector<Expr>& arguments);
/// Lets the `on roll` handlers of a routine change a roll.
Expr intercept_roll(Body& body, int routine, const std::vector<Expr>& arguments, Expr manner);
/// Names an effect's `self` and parameters.
void name_instance(Body& body, Sequence& steps, int effect, Expr instance);
/// A function of everything in scope, and its arguments.
std::pair<int, std::vector<Expr>> close_over(Body& body, const Node& node, unsigned capabilities);

// modifiers.cpp, tables.cpp
Expr apply_modifiers(Body& body, int routine, const std::vector<Expr>& arguments, Expr base, bool explains);
Expr lower_table(Body& body, int routine);

// collection.cpp, scenarios.cpp
Expr lower_collect(Body& body, const Node& node);
Expr lower_give(Body& body, const Node& node);
/// The list of offers that the engine takes, and each order with its supplied arguments.
struct Offers {
  Expr list = nullptr;
  std::vector<std::pair<int, std::vector<Expr>>> orders;
};
Offers lower_offers(Body& body, Sequence& steps, const Nodes& calls);
int resolve_order(Compilation& compilation, const Node& name);
/// Reports a `reads` that leaves out a parameter which is neither supplied nor optional (patterns.cpp).
void check_patterns_are_complete(Compilation& compilation, int order, std::size_t supplied, Span offer);
/// Runs `inner` as a bot of that side: seeing what it sees, with no typed dice.
Expr as_bot(Body& body, Expr side, Expr inner);
Expr lower_scenario_statement(Body& body, const Node& node);

}  // namespace muster
