// The grammar of declarations, which docs/language/ describes.
#pragma once

#include "grammar/peg/statements.hpp"

// clang-format off
namespace muster::peg {

template <typename Item>
struct a_body : need<body<Item>, "`{`"> {};

struct when          : with_value<"when"> {};
struct seen_by       : clause_as<"seen", words<"seen", "by">, an_expression> {};
struct default_value : clause_as<"default", the<"=">, more, an_expression> {};
struct its_label     : clause_as<"label", nothing, plain_piece> {};
struct named_word    : seq<at<more, the<"named">, token<is_text>>, more, the<"named">> {};
struct called        : clause_as<"called", sor<named_word, the<"named">>, a_piece> {};
struct its_naming    : clause_as<"named", sor<named_word, the<"named">>, more, an_expression> {};
struct binds         : clause_as<"binds", nothing, enclosed<"(", ")", any_commas<name>>> {};
struct definition    : need<sor<seq<the<"=">, more, an_expression>, block>, "`=` or `{`"> {};

struct parameter_type : sor<
    clause_as<"some", words<":", "some">, a_type>, clause_as<"new", words<":", "new">, a_type>, type_clause> {};
struct parameter : node<S::parameter, its_name, opt<parameter_type>,
    clauses<seq<with_value<"in">, opt<with_value<"else">>>, with_value<"by">, default_value>> {};
struct parameters : clause_as<"parameters", nothing,
    enclosed<"(", ")", any_commas<seq<at<token<is_word>>, parameter>>>> {};
struct signature : seq<its_name, opt<parameters>> {};

// Files

struct layout_line : node<S::pair, field_name, need_the<":">, more, need<sor<plain_piece, name>, "a name, or text in quotes">> {
  static constexpr ItemStyle style{"a line of the grid's layout", "Write `grid: \"flat hexes\"`.", true};
};
struct heading : sor<
    node<S::language, the<"language">, need<label<token<is_number>>, "a number">>,
    node<S::campaign, the<"campaign">, its_title, opt<clause<"extends", a_piece>>>,
    node<S::use, the<"use">, its_title>,
    node<S::data, the<"data">, its_title, opt<clause<"as", a_name>>,
         clauses<clause<"numbered">, clause<"ignoring", commas<need<sor<plain_piece, field_name>, "a heading">>>>,
         opt<body<layout_line>>>> {};

// The world

template <Syntax Kind, typename... Opening>
struct variable : reshaped<check_typed, node<Kind, Opening..., opt<type_clause>, opt<default_value>,
    clauses<seen_by, called, clause<"unreported">, clause_as<"resets", words<"resets", "each">, a_name>>>> {};

struct field : variable<S::member, member_name> {
  static constexpr ItemStyle style{"a field", "Write `name: TYPE` or `name = VALUE`.", true};
};
struct enum_member : node<S::member, its_name, opt<clause_as<"named", nothing, text>>> {
  static constexpr ItemStyle style{.what = "a name", .commas = true};
};

struct seats : seq<clause<"seats", need<range_type, "a range such as 2..6">>,
    clauses<clause<"default", need<number, "a number">>, clause<"otherwise", a_name>>> {};
struct kind : node<S::kind, sor<clause<"side">, the<"kind">>, its_name,
    clauses<clause<"is", a_name>, seats, clause_as<"player", words<"named", "by", "player">>, seen_by,
            its_naming, clause<"unreported">, clause_as<"open", words<"open", "to", "newcomers">>>,
    opt<body<field>>> {};

struct a_kind : need<named_type, "a kind's name"> {};
struct relation : node<S::relation, the<"relation">, its_name, need_the<":">, a_kind,
    need<sor<the<"<->">, clause_as<"directed", the<"->">>>, "`<->` or `->`">, a_kind,
    clauses<seen_by, clause<"unreported">>, opt<body<field>>> {};

struct world : sor<
    reshaped<check_typed, node<S::setting, the<"setting">, its_name, opt<type_clause>, opt<default_value>>>,
    variable<S::state, the<"state">, its_name>,
    node<S::resource, the<"resource">, need<label<token<is_resource_name>>, "a resource's name",
         "This word may follow a number in other ways, so it cannot name a resource.">>,
    node<S::enumeration, the<"enum">, its_name, a_body<enum_member>>,
    node<S::record, the<"record">, its_name, a_body<field>>,
    kind, relation,
    node<S::deck, the<"deck">, signature, need_the<"of">, a_kind,
         clauses<with_value<"where">, with_value<"counting">, clause_as<"reshuffled", words<"reshuffled", "when", "empty">>>>> {};

// Time and victory

struct moment : seq<need<primary, "a date such as April 1861">, star<not_at<the<"to">>, primary>> {};
struct counter : sor<
    node<S::counter, label<identifier>, the<":">, an_expression,
         opt<clause<"every", number, need<one_of<"day", "days">, "`days`">>>>,
    with_value<"date">, seq<clause<"from", moment>, opt<clause<"to", moment>>>, clause<"to", moment>> {
  static constexpr ItemStyle style{"a counter", "Write `name: 1..10`, or `name:` and an enum.", true};
};
struct conditions : clauses<when, with_value<"unless">> {};
struct turn_line;
struct group : node<S::group, the<"if">, an_expression, a_body<turn_line>> {};
struct turn_line : sor<group, node<S::line, label<identifier>, conditions>> {
  static constexpr ItemStyle style{.what = "a phase's name", .commas = true};
};
struct score_line : node<S::line, opt<clause<"then">>, text, an_expression> {
  static constexpr ItemStyle style{"a line of the score", "Write a \"label\", then the points."};
};

struct tally : node<S::on, the<"on">, label<identifier>, opt<binds>, clauses<when, with_value<"counting">>> {};

struct timing : sor<
    node<S::calendar, the<"calendar">, a_body<counter>>,
    node<S::turn, the<"turn">, a_body<turn_line>>,
    node<S::phase, the<"phase">, its_name, a_block>,
    node<S::setup, the<"setup">, a_block>,
    node<S::always, the<"always">, its_title, opt<clause_as<"tested", words<"when", "tested">>>, more, an_expression>,
    node<S::ending, the<"end">, need_the<"when">, more, an_expression, opt<more, won_by>>,
    node<S::score, the<"score">, its_name, opt<type_clause>, opt<with_value<"where">>, a_body<score_line>>,
    node<S::measure, the<"measure">, its_title, more, sor<tally, an_expression>>> {};

// Values, modifiers, effects and triggers

struct value : node<S::value, the<"value">, signature, opt<type_clause>,
    opt<clause<"rounded", node<S::name, rounding>>>, opt<called>, definition> {};
struct procedure : node<S::procedure, the<"procedure">, signature, opt<type_clause>, a_block> {};

struct operation : sor<with_value<"plus">, with_value<"minus">, with_value<"times">, with_value<"to">,
    clause_as<"least", words<"at", "least">, an_expression>,
    clause_as<"most", words<"at", "most">, an_expression>> {};
struct modify : node<S::modify, the<"modify">, its_name, opt<binds>, opt<its_label>,
    need<seq<more, operation>, "`plus`, `minus`, `times`, `to`, `at least` or `at most`">, opt<when>> {};

struct forbid : node<S::forbid, the<"forbid">, its_name, opt<binds>, opt<clause<"by", a_name>>,
    need<seq<more, text>, "the reason, in quotes">, opt<when>> {};

struct occasion : sor<
    seq<clause<"change">, label<seq<identifier, need_the<".", "Name the field, as `Kind.field`.">,
                                    need<token<is_word>, "a field">>>>,
    seq<sor<clause<"start">, clause<"end">, clause<"roll">>, label<identifier>>,
    clause<"expire">, its_name> {};
struct on : node<S::on, the<"on">, occasion, opt<binds>, opt<its_label>, opt<when>, a_block> {};

struct effect_member : sor<modify, on, forbid> {
  static constexpr ItemStyle style{.what = "`modify`, `forbid` or `on`"};
};
struct effect : node<S::effect, the<"effect">, signature, need_the<"on">, a_kind,
    clauses<clause<"stacks">,
            seq<the<"lasts">, opt<clause<"next">>, clause_as<"lasts", nothing, an_expression, turns>>,
            with_value<"until">, seen_by, its_naming, clause<"unreported">>,
    opt<body<effect_member>>> {};

// Tables

struct row : node<S::row,
    sor<the<"else">, clause_as<"keys", nothing, expression, star<comma, an_expression>>>,
    opt<clause_as<"text", nothing, text>>,
    clauses<clause_as<"gives", the<"->">, more, commas<an_expression>>,
            clause_as<"do", at<the<"{">>, block>, clause<"again">>> {
  static constexpr ItemStyle style{"a row", "Write its numbers, then a \"text\", `-> VALUE` or a { block }."};
};
struct table : reshaped<settle_table, node<S::table, the<"table">, signature, opt<type_clause>,
    clauses<called, with_value<"by">, seq<opt<the<"across">>, with_value<"roll">>, with_value<"across">>, a_body<row>>> {};

// Orders and questions

template <Literal Word>
struct pattern : node<S::pattern, label<the<Word>>, need<taken<take_pattern>, "the wording, in quotes">> {};

struct require : node<S::require, the<"require">, an_expression,
    need_the<"else", "Say why it is refused: `require … else \"the reason\"`.">, more, an_expression> {};
struct limit : node<S::limit, the<"limit">, an_expression,
    clauses<clause<"per", commas<an_expression>>, with_value<"counting">, clause<"across", commas<a_name>>,
            with_value<"else">>> {};
struct price : node<S::price, the<"cost">, an_expression, clauses<with_value<"from">, with_value<"to">>> {};

struct order_member : sor<pattern<"reads">, pattern<"accepts">, let, require, limit, price, seq<the<"do">, a_block>> {
  static constexpr ItemStyle style{"`reads`, `let`, `require`, `limit`, `cost` or `do`",
                                   "What the order does goes inside `do { … }`."};
};
struct order : node<S::order, the<"order">, signature,
    clauses<clause<"by", a_name>, clause_as<"agreed", words<"agreed", "by">, a_name>, clause<"mutually">>,
    a_body<order_member>> {};

struct for_each_line : seq<opt<more, the<"for">, generators>, opt<with_value<"where">>> {};
struct question_member : sor<let, require, pattern<"reads">,
    node<S::asks, the<"asks">, an_expression, for_each_line>,
    node<S::asks, the<"briefs">, an_expression,
         need<with_value<"to">, "`to` and the sides that are briefed">, for_each_line>,
    node<S::asks, the<"roster">, need<text, "its title, in quotes">, need<with_value<"of">, "`of` and what it lists">,
         need<with_value<"to">, "`to` and the sides that are briefed">, for_each_line>,
    seq<the<"answer">, parameter>,
    clause<"default", sor<block, an_expression>>,
    clause<"meanwhile", commas<invocation>>> {
  static constexpr ItemStyle style{.what = "`asks`, `answer`, `reads`, `let`, `require`, `default` or `meanwhile`"};
};
struct question : node<S::question, the<"question">, signature, clauses<with_value<"to">, when>,
    a_body<question_member>> {};

struct condition_member : sor<let, pattern<"reads">, with_value<"means">> {
  static constexpr ItemStyle style{.what = "`reads`, `let` or `means`"};
};
struct condition : node<S::condition, the<"condition">, signature, opt<clause<"for", a_name>>,
    a_body<condition_member>> {};
struct synonyms : node<S::synonyms, the<"synonyms">, its_title, opt<clause<"for", a_name>>, need_the<"=">, more,
    commas<a_piece>> {};
struct letters : node<S::letters, the<"letters">, opt<binds>, a_block> {};

// Bots, reports and scenarios

struct guess_line : node<S::pair, field_name, need_the<":">, more, an_expression> {
  static constexpr ItemStyle style{"a guess", "Write `owner: self.holder`.", true};
};
struct weight : node<S::pair, plain_piece, need_the<":">, more, an_expression> {
  static constexpr ItemStyle style{"a weight", "Write `\"what it is for\": NUMBER`.", true};
};
struct bot_member : sor<value, procedure,
    node<S::guess, the<"guess">, its_name, a_body<guess_line>>,
    node<S::learnt_answer, words<"learnt", "answer">, its_name, a_body<weight>>,
    node<S::learnt_order, the<"learnt">, need_the<"order", "Write `learnt order NAME` or `learnt answer NAME`.">,
         its_name, a_body<weight>>,
    node<S::plan, the<"in">, its_name, a_block>,
    node<S::offered, the<"offered">, its_name, opt<binds>, a_block>,
    node<S::reply, the<"answer">, its_name, opt<binds>, definition>> {
  static constexpr ItemStyle style{.what = "`in`, `offered`, `answer`, `value`, `procedure`, `guess` or `learnt`"};
};
struct bot : node<S::bot, the<"bot">, its_name, clauses<clause<"for", a_name>, clause<"extends", a_name>>,
    a_body<bot_member>> {};

struct column : node<S::pair, sor<text, field_name>, need_the<":">, more, an_expression> {
  static constexpr ItemStyle style{"a column", "Write `\"Heading\": VALUE`.", true};
};
struct view : node<S::view, sor<seq<sor<the<"report">, clause<"chart">>, its_title>, seq<clause<"map">, its_name>>,
    more, need_the<"for">, generators, filters, a_body<column>> {};
struct map_file : node<S::map_file, the<"map">, label<identifier>, plain_piece> {};
struct key_line : node<S::pair, plain_piece, need_the<":">, more, a_piece> {
  static constexpr ItemStyle style{"a line of the key", "Write `\"Your word\": \"how it is drawn\"`.", true};
};
struct map_key : node<S::map_key, the<"map">, label<the<"key">>, body<key_line>> {};

struct scenario : node<S::scenario, the<"scenario">, its_title,
    opt<more, clause<"with", commas<node<S::pair, a_name, equals>>>>, a_block> {};

// The rulebook

struct book_heading : sor<
    node<S::chapter, the<"chapter">, sor<clause<"none">, seq<its_title, opt<when>>>>,
    node<S::section, the<"section">, its_title, opt<when>>> {};
struct contents : node<S::contents, the<"contents">, more, commas<a_piece>> {};

// Variants

struct rule : sor<world, timing, value, procedure, modify, forbid, on, effect, table, order, question, bot,
    map_file, map_key, view, condition, synonyms, letters, scenario, contents,
    node<S::named_dice, the<"dice">, signature, opt<called>, equals>,
    node<S::event, the<"event">, signature>> {};
struct whole_rule : reshaped<check_complete, rule> {};

struct removed : seq<
    opt<sor<clause<"change">, clause<"start">, clause<"end">, clause<"roll">>, at<identifier>>,
    clause_as<"name", nothing,
              sor<plain_piece, node<S::name, label<seq<identifier, opt<the<".">, token<is_word>>>>>>>,
    opt<its_label>> {};

struct variation : sor<
    node<S::extend, the<"extend">, need<rule, "a declaration">>,
    node<S::replace_row, words<"replace", "table">, its_name, the<"row">, need<row, "a row">>,
    node<S::replace, the<"replace">, need<whole_rule, "a declaration">>,
    reshaped<settle_insert, node<S::insert, the<"insert">, node<S::line, its_name>,
         need<sor<clause<"before", a_name>, clause<"after", a_name>>, "`before` or `after`">, conditions>>,
    node<S::remove, the<"remove">, need<label<token<is_word>>, "what to remove">, opt<removed>>> {};

struct for_tests : reshaped<mark_for_tests, seq<words<"for", "tests">, need<whole_rule, "a declaration">>> {};

struct declaration : sor<heading, book_heading, whole_rule, for_tests, variation> {
  static constexpr ItemStyle style{.what = "a declaration",
                                   .hint = "Statements belong inside a phase, a procedure or `setup { … }`.",
                                   .top_level = true};
};
struct file : node<S::file, items<declaration>> {};

}  // namespace muster::peg
// clang-format on
