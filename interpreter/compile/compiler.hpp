// From a rule set to a Program: names are resolved and types checked as each rule is lowered to a
// small core language, which is then emitted as bytecode. This is the folder's only public header.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "compile/load/rule_set.hpp"
#include "program/program.hpp"

namespace muster {

struct CompileOptions {
  bool coverage = false;  ///< count each Program::coverage point as it is reached
};

/// One use of a name, or its definition, for the editor.
struct Reference {
  Span use;
  Span definition;
  std::string summary;  ///< as "field troops: int"
  std::string doc;
};

/// Text typed at the command line, and what it may do.
enum class Snippet : std::uint8_t {
  value,        ///< a pure expression
  seen_value,   ///< the same, to be evaluated as a side: it may not `disclose`
  explanation,  ///< the same; if it calls a value, each step of that is left in State::explanation
  chance,       ///< statements that end in an expression; a dice result is rolled
  decree,       ///< any statements, which may also assign resources and calendar counters
};

class Compilation;
struct Definitions;

/// A rule set with its program. The program may be run only if compiling reported no error.
class Campaign {
 public:
  Campaign(RuleSet rules, Diagnostics& diagnostics, CompileOptions options = {});
  ~Campaign();
  Campaign(const Campaign&) = delete;
  Campaign& operator=(const Campaign&) = delete;
  Campaign(Campaign&&) = delete;
  Campaign& operator=(Campaign&&) = delete;

  [[nodiscard]] const RuleSet& rules() const { return rules_; }
  [[nodiscard]] const Program& program() const { return program_; }
  [[nodiscard]] const std::vector<Reference>& references() const;

  /// Adds a function with no parameters, or reports why not. Paused engines are not disturbed, but
  /// no other thread may be running the program.
  std::optional<int> add_snippet(const std::string& text, Snippet kind, Diagnostics& diagnostics);

 private:
  void compile(Diagnostics& diagnostics, CompileOptions options);

  RuleSet rules_;
  Program program_;
  std::unique_ptr<Definitions> definitions_;
  std::unique_ptr<Compilation> compilation_;
};

}  // namespace muster
