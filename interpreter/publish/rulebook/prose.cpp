// Expressions in words.
#include "publish/rulebook/prose.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "grammar/ast/types.hpp"
#include "publish/document/words.hpp"
#include "support/text.hpp"

namespace muster {
namespace {

struct OperatorWords {
  std::string_view written;
  std::string_view words;
  int tightness;
};

constexpr int tightest = 9;
constexpr std::array<OperatorWords, 18> operator_words = {{{"or", "or", 1},
                                                           {"and", "and", 2},
                                                           {"==", "is", 3},
                                                           {"!=", "is not", 3},
                                                           {"<", "is less than", 3},
                                                           {"<=", "is at most", 3},
                                                           {">", "is more than", 3},
                                                           {">=", "is at least", 3},
                                                           {"in", "is among", 3},
                                                           {"not in", "is not among", 3},
                                                           {"has", "is marked", 3},
                                                           {"is", "is a", 3},
                                                           {"otherwise", "or failing that", 4},
                                                           {"+", "+", 5},
                                                           {"-", "−", 5},
                                                           {"*", "×", 6},
                                                           {"x", "×", 6},
                                                           {"mod", "modulo", 6}}};

OperatorWords words_for(const Node& node) {
  if (node.is(Syntax::conditional)) return {"", "", 0};
  if (node.is(Syntax::divide)) return {"", "÷", 4};
  for (const OperatorWords& entry : operator_words) {
    if (node.is(Syntax::binary) && entry.written == node.text) return entry;
  }
  return {"", "", tightest};
}

bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }
bool is_small(char c) { return c >= 'a' && c <= 'z'; }

/// A name of a letter or two says nothing, so such a thing is called by its type.
bool is_terse(const std::string& name) { return name.size() <= 2; }

/// The f of `f.closed` or `closed(f)`, which where a condition is wanted read "f is closed". Otherwise null.
const Node* subject_of_adjective(const Node& node) {
  if (const std::optional field = ast::as<ast::Field>(node)) return &field->object();
  const bool is_adjective = node.text.ends_with("ed") || node.text.ends_with("ing");
  return is_adjective ? ast::sole_argument(node, node.text) : nullptr;
}

/// "the place", for a Place or the kind Place.
std::string the_one(const Node& type) {
  if (type.is(Syntax::optional_type)) return the_one(ast::OptionalType{type}.required());
  const bool is_kind = (type.is(Syntax::named_type) || type.is(Syntax::name)) && is_capital(type.text[0]);
  return is_kind ? "the " + fold_text(name_in_words(type.text)) : "";
}

}  // namespace

std::string in_capitals(std::string text) {
  for (char& c : text) c = is_small(c) ? static_cast<char>(c - 'a' + 'A') : c;
  return text;
}

std::string as_sentence(std::string text) {
  if (!text.empty() && text.find_last_of(".!?") != text.size() - 1) text += '.';
  return capitalised(std::move(text));
}

Prose::Prose(const Node& declaration) {
  std::map<std::string, int> uses;
  for (const ast::Parameter parameter : ast::Declaration{declaration}.parameters()) {
    const Node* type = parameter.type();
    const std::string by_type = type != nullptr && is_terse(parameter.name()) ? the_one(*type) : "";
    if (!by_type.empty()) {
      call(parameter.name(), uses[by_type]++ == 0 ? by_type : "the other" + by_type.substr(3));
    } else if (!is_terse(parameter.name()) && (type == nullptr || type->text != "bool")) {
      call(parameter.name(), "the " + name_in_words(parameter.name()));
    }
  }
}

void Prose::learn(ast::Let let) {
  constexpr std::size_t longest = 60;
  const std::string value = operand(let.value(), tightest);
  if (!let.is_variable() && value.size() <= longest) call(let.name(), value);
}

std::vector<std::string> Prose::each(ast::NodeList nodes) const {
  std::vector<std::string> all;
  for (const Node& node : nodes) {
    if (node.text != "_") all.push_back(expression(node));
  }
  return all;
}

std::string Prose::clause(std::string_view lead, const Node* part) const {
  return part == nullptr ? "" : std::string(lead) + expression(*part);
}

std::string Prose::operand(const Node& node, int tightness) const {
  return words_for(node).tightness < tightness ? "(" + expression(node) + ")" : expression(node);
}

std::string Prose::term(const Node& node) const { return operand(node, tightest); }

std::string Prose::unary(ast::Unary node) const {
  if (const Node* subject = node.is_not() ? subject_of_adjective(node.operand()) : nullptr)
    return term(*subject) + " is not " + name_in_words(node.operand().text);
  return (node.is_not() ? "not " : "−") + term(node.operand());
}

std::string Prose::binary(ast::Binary node) const {
  const OperatorWords entry = words_for(node);
  return fmt::format("{} {} {}", operand(node.left(), entry.tightness), entry.words,
                     operand(node.right(), entry.tightness + 1));
}

std::string Prose::division(ast::Division node) const {
  return operand(node.dividend(), 6) + " ÷ " + operand(node.divisor(), 7) +
         (node.rounding().empty() ? "" : ", rounded " + node.rounding());
}

std::string Prose::range(ast::Range node) const {
  if (node.low() == nullptr) return clause("", node.high()) + " or less";
  return expression(*node.low()) + (node.high() == nullptr ? " or more" : clause(" to ", node.high()));
}

std::string Prose::field(ast::AnyField node) const {
  if (is_capital(node.name()[0])) return name_in_words(node.name());
  const std::string owner = operand(node.object(), tightest);
  if (node.name().starts_with("is_") || node.name().starts_with("has_"))
    return owner + " " + name_in_words(node.name());
  if (node.object().is(Syntax::call)) return "the " + name_in_words(node.name()) + " of " + owner;
  return owner + (owner == "it" ? "s " : "'s ") + name_in_words(node.name());
}

std::string Prose::application(ast::Call node) const {
  const std::vector<std::string> arguments = each(node.arguments());
  std::string name = name_in_words(node.name());
  if (arguments.empty()) return name;
  if (name == "the") return arguments[0];
  if (name == "disclose") return expression(node.argument(0));
  if (arguments.size() == 1 && name == "count") return "the number of " + arguments[0];
  if (arguments.size() > 1 && (name == "min" || name == "max")) {
    return (name == "min" ? "the lower of " : "the higher of ") + in_a_series(arguments);
  }
  constexpr std::array<std::string_view, 5> verbs = {"is ", "has ", "can ", "may ", "in "};
  if (std::any_of(verbs.begin(), verbs.end(),
                  [&](std::string_view verb) { return name.starts_with(verb); })) {
    const std::string objects = in_a_series({arguments.begin() + 1, arguments.end()});
    return arguments[0] + (name.starts_with("in ") ? " is " : " ") + name +
           (objects.empty() ? "" : " " + objects);
  }
  if (arguments.size() == 1)
    return name + (name.ends_with(" of") || name.ends_with(" from") || name.ends_with(" in") ? " " : " of ") +
           arguments[0];
  return name + " (" + join(arguments, ", ") + ")";
}

std::string Prose::bind(ast::Comprehension node) {
  std::vector<std::string> sources;
  for (const ast::Generator generator : node.generators()) {
    const std::string kind = the_one(generator.source());
    const bool it_is_free =
        std::none_of(names_.begin(), names_.end(), [](const auto& name) { return name.second == "it"; });
    if (!kind.empty()) {
      sources.push_back(kind.substr(4));
      call(generator.name(), "that" + kind.substr(3));
    } else if (is_terse(generator.name()) && it_is_free) {
      sources.push_back("of " + expression(generator.source()));
      call(generator.name(), "it");
    } else {
      sources.push_back(name_in_words(generator.name()) + " in " + expression(generator.source()));
      names_.erase(generator.name());
    }
  }
  return in_a_series(sources) + clause(" where ", node.where());
}

std::string Prose::query(ast::Query node) const {
  Prose inner = *this;
  const std::string sources = inner.bind(node.comprehension());
  const std::string element = inner.clause("", node.element());
  const std::string& function = node.name();
  if (function == "count") return "1 for each " + sources;
  if (function == "sum" && !element.empty()) return element + " for each " + sources;
  if (function == "any" || function == "no") {
    return (function == "any" ? "there is some "
                              : (sources.starts_with("of ") ? "there is none " : "there is no ")) +
           sources + (element.empty() ? "" : " for which " + element);
  }
  std::string items = element.empty() ? "each " + sources : element + " for each " + sources;
  if (function.empty() || function == "all" || function == "bag" || function == "joined") return items;
  if (function == "min" || function == "max")
    return (function == "min" ? "the least of " : "the greatest of ") + items;
  const std::string lead = function == "random" ? "a random " : "the " + function + " ";
  return element.empty() ? lead + sources : lead + "of " + items;
}

std::string Prose::path(ast::Path node) const {
  return (node.name() == "reachable" ? "what can be reached" : "the " + node.name()) +
         clause(" from ", node.from()) + clause(" to ", node.to()) + " along " + expression(node.relation()) +
         clause(" within ", node.within()) +
         clause(", passing each " + node.variable().text + " where ", node.where());
}

std::string Prose::expression(const Node& node) const {
  switch (node.kind) {
    case Syntax::name: {
      const auto known = names_.find(node.text);
      if (known != names_.end()) return known->second;
      return node.text == "true" ? "yes" : (node.text == "false" ? "no" : name_in_words(node.text));
    }
    case Syntax::text: return "“" + message(node) + "”";
    case Syntax::list: {
      const ast::NodeList items = ast::List{node}.items();
      return items.empty() ? "nothing" : join(each(items), ", ");
    }
    case Syntax::pair: {
      const ast::Pair pair{node};
      return expression(pair.key()) + ": " + expression(pair.value());
    }
    case Syntax::unary: return unary({node});
    case Syntax::binary: return binary({node});
    case Syntax::divide: return division({node});
    case Syntax::range:
    case Syntax::range_type: return range({node});
    case Syntax::conditional: {
      const ast::Conditional choice{node};
      return expression(choice.then()) + " if " + expression(choice.condition()) + ", otherwise " +
             expression(choice.otherwise());
    }
    case Syntax::amount: return operand(ast::Amount{node}.quantity(), 6) + " " + name_in_words(node.text);
    case Syntax::field:
    case Syntax::optional_field: return field({node});
    case Syntax::index: {
      const ast::Index index{node};
      return term(index.object()) + " for " + term(index.key());
    }
    case Syntax::call: return application({node});
    case Syntax::query: return query({node});
    case Syntax::path: return path({node});
    case Syntax::roll: return "a roll of " + term(ast::Roll{node}.source());
    case Syntax::draw: return "a card from " + name_in_words(node.text);
    case Syntax::ask: return "the answer to “" + name_in_words(node.text) + "”";
    case Syntax::create: return "a new " + fold_text(name_in_words(node.text));
    case Syntax::block: return statements(node);
    default: return node.text;
  }
}

std::string Prose::message(const Node& node) const {
  if (!node.is(Syntax::text)) return expression(node);
  std::string text;
  for (const Node& part : ast::Text{node}.segments()) {
    if (part.is(Syntax::piece)) {
      text += part.text;
      continue;
    }
    const bool is_simple =
        part.is(Syntax::name) || (part.is(Syntax::field) && ast::Field{part}.object().is(Syntax::name));
    const std::string words = part.is(Syntax::field) ? name_in_words(part.text) : expression(part);
    text += is_simple && words.size() < 30 ? in_capitals(words.starts_with("the ") ? words.substr(4) : words)
                                           : "…";
  }
  return text;
}

}  // namespace muster
