// Expressions in words.
#include "publish/rulebook/prose.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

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

/// A call such as closed(f), where a condition is wanted, which then reads "f is closed".
bool is_adjective(const Node& node) {
  return node.is(Syntax::call) && node.children.size() == 1 &&
         (node.text.ends_with("ed") || node.text.ends_with("ing"));
}

/// "the place", for a Place or the kind Place.
std::string the_one(const Node& type) {
  if (type.is(Syntax::optional_type)) return the_one(type[0]);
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
  for (const Node& parameter : declaration.parts("parameters")) {
    const Node* type = parameter.part("type");
    const std::string by_type = type != nullptr && is_terse(parameter.text) ? the_one(*type) : "";
    if (!by_type.empty()) {
      call(parameter.text, uses[by_type]++ == 0 ? by_type : "the other" + by_type.substr(3));
    } else if (!is_terse(parameter.text) && (type == nullptr || type->text != "bool")) {
      call(parameter.text, "the " + name_in_words(parameter.text));
    }
  }
}

void Prose::learn(const Node& let) {
  constexpr std::size_t longest = 60;
  const std::string value = operand(let[0], tightest);
  if (let.is(Syntax::let) && value.size() <= longest) call(let.text, value);
}

std::vector<std::string> Prose::each(const std::vector<Node>& nodes) const {
  std::vector<std::string> all;
  for (const Node& node : nodes) {
    if (!node.is(Syntax::clause) && node.text != "_") all.push_back(expression(node));
  }
  return all;
}

std::string Prose::clause(const Node& node, std::string_view keyword, std::string_view lead) const {
  const Node* part = node.part(keyword);
  return part == nullptr ? "" : std::string(lead) + expression(*part);
}

std::string Prose::operand(const Node& node, int tightness) const {
  return words_for(node).tightness < tightness ? "(" + expression(node) + ")" : expression(node);
}

std::string Prose::term(const Node& node) const { return operand(node, tightest); }

std::string Prose::operation(const Node& node) const {
  const OperatorWords entry = words_for(node);
  if (node.is(Syntax::divide)) {
    return operand(node[0], 6) + " ÷ " + operand(node[1], 7) +
           (node.text.empty() ? "" : ", rounded " + node.text);
  }
  return fmt::format("{} {} {}", operand(node[0], entry.tightness), entry.words,
                     operand(node[1], entry.tightness + 1));
}

std::string Prose::field(const Node& node) const {
  if (is_capital(node.text[0])) return name_in_words(node.text);
  const std::string owner = operand(node[0], tightest);
  if (node.text.starts_with("is_") || node.text.starts_with("has_"))
    return owner + " " + name_in_words(node.text);
  if (node[0].is(Syntax::call)) return "the " + name_in_words(node.text) + " of " + owner;
  return owner + (owner == "it" ? "s " : "'s ") + name_in_words(node.text);
}

std::string Prose::application(const Node& node) const {
  const std::vector<std::string> arguments = each(node.children);
  std::string name = name_in_words(node.text);
  if (arguments.empty()) return name;
  if (name == "the") return arguments[0];
  if (name == "disclose") return expression(node[0]);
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

std::string Prose::bind(const Node& node) {
  std::vector<std::string> sources;
  for (const Node& child : node.children) {
    if (!child.is(Syntax::generator)) continue;
    const std::string kind = the_one(child[0]);
    const bool it_is_free =
        std::none_of(names_.begin(), names_.end(), [](const auto& name) { return name.second == "it"; });
    if (!kind.empty()) {
      sources.push_back(kind.substr(4));
      call(child.text, "that" + kind.substr(3));
    } else if (is_terse(child.text) && it_is_free) {
      sources.push_back("of " + expression(child[0]));
      call(child.text, "it");
    } else {
      sources.push_back(name_in_words(child.text) + " in " + expression(child[0]));
      names_.erase(child.text);
    }
  }
  return in_a_series(sources) + clause(node, "where", " where ");
}

std::string Prose::query(const Node& node) const {
  Prose inner = *this;
  const std::string range = inner.bind(node);
  const std::string element = node[0].is(Syntax::missing) ? "" : inner.expression(node[0]);
  const std::string& function = node.text;
  if (function == "count") return "1 for each " + range;
  if (function == "sum" && !element.empty()) return element + " for each " + range;
  if (function == "any" || function == "no") {
    return (function == "any" ? "there is some "
                              : (range.starts_with("of ") ? "there is none " : "there is no ")) +
           range + (element.empty() ? "" : " for which " + element);
  }
  std::string items = element.empty() ? "each " + range : element + " for each " + range;
  if (function.empty() || function == "all" || function == "bag" || function == "joined") return items;
  if (function == "min" || function == "max")
    return (function == "min" ? "the least of " : "the greatest of ") + items;
  const std::string lead = function == "random" ? "a random " : "the " + function + " ";
  return element.empty() ? lead + range : lead + "of " + items;
}

std::string Prose::path(const Node& node) const {
  return (node.text == "reachable" ? "what can be reached" : "the " + node.text) +
         clause(node, "from", " from ") + clause(node, "to", " to ") + clause(node, "along", " along ") +
         clause(node, "within", " within ") +
         clause(node, "where", ", passing each " + node[0].text + " where ");
}

std::string Prose::expression(const Node& node) const {
  switch (node.kind) {
    case Syntax::name: {
      const auto known = names_.find(node.text);
      if (known != names_.end()) return known->second;
      return node.text == "true" ? "yes" : (node.text == "false" ? "no" : name_in_words(node.text));
    }
    case Syntax::text: return "“" + message(node) + "”";
    case Syntax::list: return node.children.empty() ? "nothing" : join(each(node.children), ", ");
    case Syntax::pair: return expression(node[0]) + ": " + expression(node[1]);
    case Syntax::unary:
      if (node.text == "not" && (node[0].is(Syntax::field) || is_adjective(node[0])))
        return term(node[0][0]) + " is not " + name_in_words(node[0].text);
      return (node.text == "not" ? "not " : "−") + operand(node[0], tightest);
    case Syntax::binary:
    case Syntax::divide: return operation(node);
    case Syntax::range:
    case Syntax::range_type:
      if (node[0].is(Syntax::missing)) return expression(node[1]) + " or less";
      return expression(node[0]) + (node[1].is(Syntax::missing) ? " or more" : " to " + expression(node[1]));
    case Syntax::conditional:
      return expression(node[1]) + " if " + expression(node[0]) + ", otherwise " + expression(node[2]);
    case Syntax::amount: return operand(node[0], 6) + " " + name_in_words(node.text);
    case Syntax::field:
    case Syntax::optional_field: return field(node);
    case Syntax::index: return operand(node[0], tightest) + " for " + operand(node[1], tightest);
    case Syntax::call: return application(node);
    case Syntax::query: return query(node);
    case Syntax::path: return path(node);
    case Syntax::roll: return "a roll of " + operand(node[0], tightest);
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
  for (const Node& part : node.children) {
    if (part.is(Syntax::piece)) {
      text += part.text;
      continue;
    }
    const bool is_simple = part.is(Syntax::name) || (part.is(Syntax::field) && part[0].is(Syntax::name));
    const std::string words = part.is(Syntax::field) ? name_in_words(part.text) : expression(part);
    text += is_simple && words.size() < 30 ? in_capitals(words.starts_with("the ") ? words.substr(4) : words)
                                           : "…";
  }
  return text;
}

}  // namespace muster
