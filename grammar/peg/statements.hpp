// The grammar of statements. Few of their first words are reserved, so each is a keyword only where
// it cannot be a name.
#pragma once

#include "grammar/peg/expressions.hpp"

// clang-format off
namespace muster::peg {

/// A keyword that may also name a procedure: `raise(a)` is a call, but `return(a)` is not.
template <Literal Word, bool MayBeCalled = true>
struct keyword : pegtl::any {
  static bool match(Reader& in) {
    constexpr std::uint64_t opening = opening_of(Word.view());
    return in.may_be_next(opening) && in.take_keyword(Word.view(), MayBeCalled);
  }
};

struct statement;
struct block   : node<S::block, braced<statement>> {};
struct a_block : need<block, "`{`"> {};

struct equals : seq<need_the<"=">, more, an_expression> {};
struct let    : node<S::let, the<"let">, its_name, opt<type_clause>, equals> {};
struct var    : node<S::var, the<"var">, its_name, opt<type_clause>, equals> {};

// Control

struct branch : node<S::branch, the<"if">, an_expression,
    sor<seq<alternatives, become<S::conditional>>,
        seq<a_block, opt<clause<"else", more, sor<else_if<branch>, a_block>>>>>> {};
struct loop : node<S::loop, keyword<"while", false>, an_expression, a_block> {};
struct rota_end : seq<the<"until">, sor<
    clause_as<"pass", words<"all", "pass">>, clause_as<"drop", words<"all", "drop", "out">>,
    clause_as<"until", nothing, more, an_expression>>> {};
struct in_turn_clause : clause_as<"turn", words<"in", "turn">> {};
struct each : reshaped<block_first, node<S::each, the<"for">, generators, filters,
    opt<sor<clause<"together">, clause<"independently">, seq<in_turn_clause, rota_end>>>, a_block>> {};
struct jump : node<S::jump, sor<label<sor<keyword<"break">, keyword<"continue">>>,
                                seq<label<keyword<"return", false>>, opt<expression>>>> {};
struct won_by : clause<"won", need_the<"by">, an_expression> {};
struct finish : node<S::finish, keyword<"end">, opt<won_by>> {};

// Messages and secrets

/// In `tell n message`, the message is not a resource.
struct audience : seq<an_expression> {
  static bool match(Reader& in) {
    in.mode.amounts = false;
    attempt<an_expression>(in);
    in.mode.amounts = true;
    return true;
  }
};
struct say : node<S::say,
    sor<label<keyword<"announce", false>>,
        seq<label<keyword<"tell">>, clause_as<"to", nothing, audience>>>,
    more, need<expression, "a message">,
    opt<clause_as<"headline", seq<at<more, words<"as", "headline">>, more, words<"as", "headline">>>, opt<with_value<"for">>>> {};
struct mark : node<S::mark, the<"mark">, text,
    need<sor<with_value<"at">, seq<with_value<"from">, need<with_value<"to">, "`to`">>>, "`at` or `from`">,
    clauses<with_value<"by">, with_value<"for">>> {};
struct reveal : node<S::reveal, keyword<"reveal">, an_expression,
    opt<clause_as<"members", nothing, enclosed<"{", "}", more, any_commas<field_name>, more>>>,
    need<with_value<"to">, "`to` and a side">, opt<with_value<"as">>> {};
struct forget : node<S::forget, keyword<"forget">, an_expression, need<with_value<"by">, "`by` and a side">> {};

// Changes to the world

/// An order or question, whose brackets may be left out.
struct invocation : node<S::call, its_name, opt<arguments>> {};
struct ends : seq<its_name, need<enclosed<"(", ")", an_expression, need_the<",">, an_expression>, "`(`">> {};

struct charge : node<S::charge, keyword<"charge">, an_expression, need_the<"to">, an_expression,
    need_the<"for">, generator,
    clauses<with_value<"where">, sorted_by, with_value<"as">, clause<"choosing", invocation>,
            clause<"unpaid", at<more, the<"{">>, block>>> {};

struct change : sor<
    charge,
    node<S::apply, keyword<"apply">, its_name, opt<arguments>, need<with_value<"to">, "`to`">>,
    node<S::lift, keyword<"lift">, its_name, need_the<"from">, an_expression>,
    node<S::destroy, keyword<"remove">, an_expression>,
    node<S::rename, keyword<"rename">, an_expression, need_the<"to">, an_expression>,
    node<S::link, keyword<"link">, ends, opt<fields>>,
    node<S::unlink, keyword<"unlink">, ends>,
    node<S::discard, keyword<"discard">, an_expression, need_the<"to">, its_name, owner>,
    node<S::reshuffle, keyword<"reshuffle">, its_name, owner>,
    node<S::standing, sor<label<words<"knock", "out">, "knock out">, label<words<"bring", "in">, "bring in">>,
         an_expression>,
    node<S::raise, keyword<"raise">, its_name, opt<arguments>>> {};

// Orders

/// The rule's last expression stops at a word such as `compulsory`, which might be taken for a resource.
template <typename Rule>
struct before_clauses : seq<Rule> {
  static bool match(Reader& in) {
    in.mode.givers = true;
    const bool matched = attempt<Rule>(in);
    in.mode.givers = false;
    return matched;
  }
};
struct as_written : clause_as<"written", words<"as", "written">> {};
struct collect : node<S::collect, keyword<"orders">, commas<invocation>, more,
    need<before_clauses<with_value<"from">>, "`from` and who gives them">,
    clauses<as_written, clause<"once">, clause<"compulsory">, clause<"openly">, clause<"sealed">, in_turn_clause,
            clause_as<"arrival", words<"on", "arrival">>, before_clauses<rota_end>>> {};
struct unseal : node<S::unseal, words<"carry", "out">, commas<a_name>,
    clauses<with_value<"from">, as_written, clause<"openly">>> {};
struct give : node<S::give, keyword<"give">, its_name, opt<arguments>> {};

// Scenarios

struct turns : need<one_of<"turn", "turns">, "`turns`"> {};
struct scripted : sor<
    node<S::script, keyword<"next">, need<label<one_of<"dice", "cards", "picks">>, "`dice`, `cards` or `picks`">,
         commas<an_expression>>,
    node<S::run, keyword<"run">,
         sor<seq<label<identifier>, at<token<is_end_of_statement>>>, seq<an_expression, turns>>>,
    node<S::skip, keyword<"skip">, an_expression, turns>,
    node<S::amend, the<"amend">, plain_piece>,
    node<S::expect, keyword<"expect", false>, an_expression,
         opt<sor<label<the<"told">>, label<words<"not", "told">, "not told">>, become<S::told>, more,
             an_expression>>> {};

// Statements that start with an expression

struct predicate : sor<
    fold<S::assign, label<one_of<"=", "+=", "-=">>, more, an_expression>,
    fold<S::gains, the<"gains">, an_expression, opt<with_value<"for">>>,
    fold<S::pays, the<"pays">,
         opt<clause_as<"partly", seq<words<"what", "it", "can">, need_the<"of">>>>, an_expression,
         clauses<with_value<"to">, with_value<"for">>,
         opt<clause<"else", a_block>>>,
    fold<S::writes, label<one_of<"writes", "answers">>, more, commas<an_expression>>> {};

/// After a statement whose value may be lacking.
struct rescue : opt<fold<S::rescue, the<"else">, block>> {};

struct statement : sor<seq<sor<let, var>, rescue>, branch, loop, each, jump, finish, say, mark, reveal, forget, change,
                       collect, unseal, give, scripted, seq<expression, opt<predicate>, rescue>> {
  static constexpr ItemStyle style{.what = "a statement"};
};

/// What is typed at the command line.
struct typed_statement : seq<statement> {
  static constexpr ItemStyle style{.what = "a statement", .top_level = true};
};
struct typed_statements : node<S::block, items<typed_statement>> {};

}  // namespace muster::peg
// clang-format on
