// What the compiler knows about a campaign while it works.
//
// Compiling goes in two steps. The declare_* passes give every name its entry in the Program, and
// promise functions without building them. Then each function is built: checked and lowered in one
// walk. A function is built early when another needs its inferred type, so declarations may come in any
// order.
#pragma once

#include <deque>
#include <exception>
#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "compile/compiler.hpp"
#include "compile/core/core.hpp"

namespace muster {

class Body;

/// What code may do. Pure code has none of these.
enum Capability : std::uint8_t {
  may_roll = 1,
  may_ask = 2,
  may_change = 4,
  may_give = 8,
  may_script = 16,
  may_overrule = 32,  ///< assign resources and counters
  may_play = may_roll | may_ask | may_change,
};

struct Named {
  std::string name;  ///< empty if the rules cannot refer to it
  const Type* type = nullptr;
  Span span;
};

/// A promise of a function.
struct Signature {
  std::string name;
  const Node* source = nullptr;  ///< gives its span and @rule
  std::vector<Named> parameters;
  const Type* result = nullptr;  ///< inferred if null
  unsigned capabilities = 0;
  int bot = absent;      ///< whose code it is
  int routine = absent;  ///< whose code it is
  int shown = absent;    ///< how many parameters name its rolls; by default all
};

using Build = std::function<Expr(Body&)>;

struct FunctionDraft {
  Signature signature;
  Build build;
  bool started = false;
  Expr body = nullptr;
  unsigned capabilities_used = 0;
  std::vector<int> collects;  ///< orders
};

struct Symbol {
  enum class Kind : std::uint8_t {
    broken,
    global,
    resource,
    enumeration,
    member,
    record,
    kind,
    thing,
    deck,
    routine
  };
  Kind kind = Kind::broken;
  int index = absent;
  int member = absent;
  Span span;
  std::string summary;
  std::string doc;
};

/// A value, procedure, named dice or table.
struct Routine {
  const Node* node = nullptr;
  std::vector<Parameter> parameters;
  int function = absent;
  int roll = absent;  ///< of what is rolled: the function that rolls and modifies, without interception
  bool pure = false;
  int bot = absent;
  int base = absent;  ///< the routine that it replaced
};

/// A `modify`, `on` or `forbid`, or the `on` of a measure.
struct Hook {
  const Node* node = nullptr;
  int layer = 0;
  int effect = absent;
  int measure = absent;
};

struct Occasion {
  enum class Kind : std::uint8_t { modify, event, change, start, end, roll, expire, forbid };
  Kind kind;
  int index;  ///< the routine, event, field, phase, effect or order
  auto operator<=>(const Occasion&) const = default;
};

/// An event, or the compiler's side of an effect, order or question.
struct Callable {
  std::string name;
  const Node* node = nullptr;
  std::vector<Parameter> parameters;
  int function = absent;  ///< raises, applies or asks it
  int record = absent;    ///< of an order's arguments, or of a question's several answers
  int given = absent;     ///< the global that lists an order
  bool used = false;
};

struct BotDraft {
  std::map<std::string, int> routines;
  std::vector<std::pair<const Node*, int>> members;  ///< plans, offers and replies, with their functions
  int plans = absent;                                ///< function that runs the plans for this phase
};

/// Thrown, once the reason is reported, when checking cannot go on.
struct Abandoned : std::exception {};

class Compilation {
 public:
  Compilation(const RuleSet& rule_set, Program& output, Diagnostics& sink, CompileOptions chosen);

  /// Every declaration of one kind, in order.
  [[nodiscard]] std::vector<const Node*> declared(Syntax kind) const;

  int declare_function(Signature signature, Build build);
  /// Builds the function now if its type must be inferred.
  const Type* result_of(int function, Span use);
  void build_all();

  const Type* type_of_field(int field, Span use);
  const Type* type_of_global(int global, Span use);
  const Type* type_of_record_field(int record, int field, Span use);

  void define(const std::string& name, Symbol symbol);
  /// Several meanings are possible only among enum members and things.
  [[nodiscard]] const std::vector<Symbol>& meanings(const std::string& name) const;
  [[nodiscard]] const Symbol* find(const std::string& name, Symbol::Kind kind) const;
  /// The index of the entry that `use` names; reports it, with a suggestion, if there is none.
  template <class Table>
  int resolve(const Table& table, const Node& use, const std::string& what) {
    spend(table.size(), use.text_span);
    if (const int index = find_named(table, use.text); index != absent) return index;
    std::vector<std::string> names;
    for (const auto& entry : table) names.push_back(entry.name);
    unknown(use, what, names);
    return absent;
  }
  /// Says nothing if the name is that of a declaration that could not be read.
  void unknown(const Node& use, const std::string& what, const std::vector<std::string>& candidates);
  /// "Did you mean X?", or empty.
  std::string suggest(const Node& use, const std::vector<std::string>& candidates);
  void refer(Reference reference);
  void refer(Span use, const Declared& definition, std::string summary);
  void refer(Span use, const Symbol& symbol);
  void error(Span span, std::string message, std::string hint = {}) const;
  [[noreturn]] void abandon(Span span, std::string message, std::string hint) const;

  /// Short rules can multiply into a vast program, so work is counted: one for a byte kept or an entry
  /// searched.
  void spend(std::size_t work, Span span);
  void renew_allowance() { work_ = 0; }

  Word text_constant(const std::string& text);
  [[nodiscard]] const Type* thing_type(int kind) const {
    return kind == absent ? unknown_type : program.types.of(Tag::thing, kind);
  }
  [[nodiscard]] const Type* side_type() const;
  [[nodiscard]] bool is_side(const Type* type) const;
  [[nodiscard]] const std::vector<Hook>& hooks_on(Occasion::Kind kind, int index) {
    return hooks[{kind, index}];
  }

  const RuleSet& rules;
  Program& program;
  Diagnostics* diagnostics;
  CompileOptions options;

  const Type* unknown_type;
  const Type* nothing_type;
  const Type* int_type;
  const Type* bool_type;
  const Type* text_type;
  const Type* dice_type;
  const Type* cost_type;

  std::map<std::string, std::vector<Symbol>> symbols;
  std::deque<Routine> routines;
  std::vector<Callable> events;
  std::vector<Callable> effects;
  std::vector<Callable> orders;
  std::vector<Callable> questions;
  std::vector<BotDraft> bots;
  std::map<Occasion, std::vector<Hook>> hooks;
  std::map<int, int> change_handlers;  ///< function by field
  std::map<int, int> global_defaults;  ///< function by global
  std::map<std::string, int> limit_ids;
  int until_checks = absent;  ///< function that ends the effects whose `until` holds

  std::deque<FunctionDraft> drafts;  ///< beside Program::functions
  std::deque<Core> cores;
  std::deque<Node> snippets;
  std::vector<Reference> references;
  int depth = 0;  ///< of expressions, blocks and loops being lowered, through all functions being built

 private:
  void build(int function);
  const Type* inferred(int function, Span use);

  std::map<std::string, Word> texts_;
  std::size_t work_ = 0;
};

/// Name, documentation, rule and place.
Declared declared_by(const Node& node);

}  // namespace muster
