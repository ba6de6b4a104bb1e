// The grammar of names, text, types and expressions. No rule reads an expression twice.
#pragma once

#include <tao/pegtl/ascii.hpp>

#include "grammar/peg/combinators.hpp"
#include "grammar/peg/shapes.hpp"

// clang-format off
namespace muster::peg {

using S = Syntax;

template <bool (*Take)(Reader&)>
struct taken : pegtl::any {
  static bool match(Reader& in) { return Take(in); }
};

// Names and literals

struct identifier : token<is_name> {};
struct its_name   : need<label<identifier>, "a name"> {};
struct name       : node<S::name, label<token<is_value_name>>> {};
struct a_name     : need<name, "a name"> {};
struct field_name : node<S::name, label<token<is_word>>> {};
struct number     : node<S::number, label<token<is_number>>> {};
struct decimal    : node<S::decimal, label<token<is_decimal>>> {};
struct dice       : node<S::dice, label<token<is_dice>>> {};
struct missing    : node<S::missing, nothing> {};

struct plain_piece : taken<take_plain_piece> {};
struct a_piece     : need<plain_piece, "text in quotes"> {};
struct its_title   : need<taken<take_plain_label>, "text in quotes"> {};

struct attribute : node<S::note, the<"@">,
    need<label<one_of<"rule", "ruling", "supplied", "title", "example", "quick">>,
         "`rule`, `ruling`, `supplied`, `title`, `example` or `quick`">, a_piece> {};

// Text

struct expression;
struct an_expression : need<expression, "a value"> {};

struct characters : plus<sor<seq<pegtl::one<'\\'>, pegtl::any>, pegtl::not_one<'"', '{'>>> {};
struct piece : seq<characters> {
  static bool match(Reader& in) {
    const std::size_t begin = in.offset();
    if (!attempt<characters>(in)) return false;
    push_piece(in, begin);
    return true;
  }
};
struct insertion : enclosed<"{", "}", more,
    need<expression, "a value", "Write \\{ for a plain brace in text.">, more> {};
struct text : node<S::text, at<token<is_text>>, more, pegtl::one<'"'>, star<sor<piece, insertion>>,
    need<pegtl::one<'"'>, "a closing quote">> {};

// Types

struct type;
struct a_type : need<nested<type>, "a type", "Types are int, 1..6, bool, text, list of T, or a name of yours."> {};

struct bound      : node<S::number, label<seq<opt<the<"-">, touching>, token<is_number>>>> {};
struct named_end  : node<S::name, label<token<is_resource_name>>> {};
struct range_type : node<S::range_type, sor<bound, named_end, missing>, the<"..">,
    sor<bound, seq<touching, named_end>, missing>> {};
struct named_type : node<S::named_type, label<identifier>> {};
struct type : seq<
    sor<node<S::list_type, words<"list", "of">, a_type>,
        node<S::bag_type, words<"bag", "of">, a_type>,
        node<S::map_type, words<"map", "of">, a_type, need_the<"to">, a_type>,
        enclosed<"(", ")", a_type>, range_type, named_type>,
    opt<fold<S::optional_type, the<"?">>>> {};
struct type_clause : clause_as<"type", the<":">, a_type> {};

// Arguments and queries

template <Literal Keyword>
struct with_value : clause<Keyword, more, an_expression> {};

struct labelled  : node<S::pair, field_name, the<":">, more, an_expression> {};
struct argument  : sor<labelled, expression> {};
struct arguments : seq<touching, enclosed<"(", ")", any_commas<argument>>> {};
struct fields    : enclosed<"{", "}", more, star<labelled, opt<one_of<",", ";">>, more>> {};

struct generator : node<S::generator, its_name, opt<clause_as<"entry", the<",">, name>>, need_the<"in">, more,
    an_expression> {};
/// A `where` with another generator after it belongs to the generator before it.
struct generators : commas<generator> {
  static bool match(Reader& in) {
    while (attempt<generator>(in)) {
      const bool is_filtered = attempt<with_value<"where">>(in);
      if (is_filtered && !attempt<at<comma, identifier, one_of<"in", ",">>>(in)) return true;
      if (is_filtered) in.adopt_top();
      if (!attempt<comma>(in)) return true;
    }
    return false;
  }
};
struct key       : node<S::key, an_expression, opt<label<the<"descending">>>> {};
struct sorted_by : clause<"by", commas<key>> {};
struct filters   : clauses<with_value<"where">, sorted_by> {};
struct query_end : seq<opt<the<"for">, become<S::query>, generators>, filters, opt<clause<"together">>> {};

struct path : node<S::path, label<identifier>, touching, enclosed<"(", ")", name, at<the<"from">>,
    clauses<with_value<"from">, with_value<"to">>, need<clause<"along", a_name>, "`along` and a relation">,
    clauses<clause<"as", a_name>, with_value<"where">, with_value<"by">, with_value<"within">>>> {};
struct call : reshaped<settle_query,
    node<S::call, label<identifier>, touching, enclosed<"(", ")", any_commas<argument>, query_end>>> {};

struct element : seq<expression, opt<fold<S::pair, the<":">, an_expression>>> {};
struct list    : reshaped<settle_query, node<S::list, enclosed<"[", "]", any_commas<element>, query_end>>> {};

// From the tightest to the loosest

/// Round brackets leave no node, but the span of what they hold takes them in.
struct grouped : enclosed<"(", ")", an_expression> {
  static bool match(Reader& in) {
    const std::size_t begin = in.next().begin;
    if (!enclosed::match(in)) return false;
    in.top().span = in.span_from(begin);
    return true;
  }
};

struct disjunction;
struct alternatives : seq<the<"then">, more, an_expression,
    need_the<"else", "An `if` that gives a value needs both: `if a then b else c`.">, more,
    sor<else_if<disjunction>, an_expression>> {};
struct conditional : node<S::conditional, the<"if">, an_expression, need<alternatives, "`then`">> {};

struct owner : opt<touching, enclosed<"(", ")", an_expression>> {};
struct primary : sor<number, decimal, dice, text, grouped, list, seq<at_call, sor<path, call>>, name, conditional,
    node<S::draw, the<"draw">, its_name, owner>,
    node<S::ask, the<"ask">, its_name, opt<arguments>>,
    node<S::create, the<"create">, its_name, opt<fields>, opt<with_value<"named">>>> {};

struct member_name : label<token<is_word>> {};
struct postfix : seq<primary, star<further<touching, sor<
    fold<S::field, the<".">, member_name>,
    fold<S::optional_field, the<"?.">, need<member_name, "a field">>,
    fold<S::index, enclosed<"[", "]", an_expression>>>>>> {};

// Dice. No name may be followed by what follows each of these words, so none of them is reserved.

struct starts_dice : at<sor<token<is_dice>, the<"dAv">, seq<the<"dice">, touching, the<"(">>>> {};
struct some_dice   : need<postfix, "dice"> {};
template <Literal Word>
struct keeping : clause<Word, at<sor<token<is_number>, identifier>, the<"of">>, postfix, the<"of">> {};
struct hitting : seq<clause_as<"hitting", words<"hitting", "on">, need<postfix, "a number">>,
    opt<sor<seq<touching, the<"+">, not_at<touching, sor<token<is_number>, identifier>>>, words<"or", "more">,
            clause_as<"less", words<"or", "less">>>>> {};
struct digits  : clause_as<"digits", sor<words<"as", "tens", "and", "units">, words<"as", "digits">>> {};
struct pool : sor<
    node<S::pool, sor<keeping<"best">, keeping<"worst">>, some_dice>,
    node<S::pool, clause<"exploding", starts_dice>, some_dice, opt<hitting>>,
    seq<starts_dice, postfix, opt<fold<S::pool, sor<hitting, digits>>>>,
    seq<postfix, opt<further<fold<S::pool, hitting>>>>> {};

struct roll : node<S::roll, the<"roll">, need<pool, "dice or a table">,
    opt<sor<clause<"secretly">, clause<"openly">>>> {};

/// Newer clauses that may follow a number. Older rules may have a resource of any of these names.
struct later_clause : sor<words<"resets", "each">, seq<the<"every">, token<is_number>>, words<"on", "arrival">,
                          words<"reshuffled", "when", "empty">, words<"open", "to", "newcomers">> {};
struct resource_may_follow : pegtl::success {
  static bool match(Reader& in) {
    if (!in.mode.amounts || !in.on_this_line(in.next()) || !is_word(in.next())) return false;
    const bool ends_givers = in.mode.givers && !in.top().is(S::number) &&
                             attempt<at<one_of<"compulsory", "sealed">>>(in);
    return !ends_givers && !attempt<at<later_clause>>(in);
  }
};
struct negation;
struct percent : fold<S::percent, touching, the<"%">, not_at<touching, sor<token<is_number>, identifier, the<"(">>>,
    opt<the<"of">, more, need<nested<negation>, "a value">>> {};
struct amount : seq<sor<roll, pool>, opt<further<opt<percent>,
    opt<resource_may_follow, fold<S::amount, label<token<is_resource_name>>>>>>> {};

template <typename Rule>
struct operand : seq<more, need<Rule, "a value">> {};

template <typename Operator, typename Operand>
struct chain : seq<Operand, star<further<fold<S::binary, Operator, operand<Operand>>>>> {};
/// Its operator may open the next line.
template <Literal Operator, typename Operand>
struct long_chain : seq<Operand, star<fold<S::binary, label<the<Operator>>, operand<Operand>>>> {};

struct negation : sor<node<S::unary, label<the<"-">>, operand<nested<negation>>>, amount> {};

struct rounding : need<label<one_of<"down", "up", "nearest">>, "`down`, `up` or `nearest`"> {};
struct product : seq<negation, star<further<sor<
    fold<S::binary, label<one_of<"*", "mod", "x">>, operand<negation>>,
    fold<S::divide, the<"/">, operand<negation>, opt<the<"rounded">, rounding>>,
    fold<S::rounded, the<"rounded">, rounding>>>>> {};

struct sum : chain<label<one_of<"+", "-">>, product> {};

// In the row `7.. "Rout" again`, the range has no upper end.
struct upper_end : sor<seq<not_at<token<is_text>>, not_at<later_clause>, sor<touching, not_at<the<"again">>>, sum>, missing> {};
struct range : sor<seq<at<the<"..">>, node<S::range, missing, the<"..">, upper_end>>,
                   seq<sum, opt<further<fold<S::range, the<"..">, upper_end>>>>> {};

/// Where `in turn` is a clause, and not a test of a list that is called `turn`.
struct at_rota : pegtl::success {
  static bool match(Reader& in) {
    return attempt<at<words<"in", "turn", "until">>>(in) ||
           (in.mode.givers && attempt<at<words<"in", "turn">, not_at<one_of<"then", "and", "or", ".", "(">>>>(in));
  }
};

struct fallback   : chain<label<the<"otherwise">>, range> {};
struct comparison : chain<sor<label<one_of<"==", "!=", "<", "<=", ">", ">=", "has", "is">>,
                              seq<at<the<"in">>, not_at<at_rota>, label<the<"in">>>,
                              label<words<"not", "in">, "not in">>, fallback> {};
struct denial      : sor<node<S::unary, label<the<"not">>, operand<nested<denial>>>, comparison> {};
struct conjunction : long_chain<"and", denial> {};
struct disjunction : long_chain<"or", conjunction> {};
struct expression  : nested<disjunction> {};

}  // namespace muster::peg
// clang-format on
