// The function being lowered: the names in scope, what has been learned about them, and what it may do.
#pragma once

#include <string>
#include <vector>

#include "compile/core/builder.hpp"

namespace muster {

/// What a test has shown of a name or a chain of its fields: that it is not none, and perhaps its kind.
struct Narrowing {
  std::string path;
  KindId kind = absent;
};

struct Binding {
  std::string name;
  Expr value = nullptr;
  Span span;
  bool assignable = false;
  int serial = 0;
  int forks = 0;  ///< how many `together` bodies it was declared in
};

class Body : public Builder {
 public:
  Body(Compilation& owner, FunctionDraft& function);

  /// Names and narrowings last until it is destroyed. A sealed one also hides those outside it.
  class Scope {
   public:
    enum Sealing : std::uint8_t { open, sealed };
    explicit Scope(Body& body, Sealing sealing = open);
    ~Scope();
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;

   private:
    Body& body_;
    std::size_t bindings_;
    std::size_t narrowings_;
    std::size_t floor_;
  };

  void name(const std::string& word, Expr value, Span span, bool assignable = false);
  [[nodiscard]] const Binding* find(const std::string& word) const;
  [[nodiscard]] std::vector<Binding> bindings() const;

  /// "#3.owner" for a name or a chain of its fields, else empty.
  [[nodiscard]] std::string path_of(const Node& node) const;
  void learn(const std::vector<Narrowing>& narrowings);
  /// After an assignment to this path.
  void unlearn(const std::string& path);
  /// The value of a node, with what is known of it.
  Expr narrowed(const Node& node, Expr value);

  /// Reports it if this code may not do `what`.
  bool need(Capability capability, Span span, const std::string& what);
  /// Reports a mistake, and gives an expression that causes no further ones.
  Expr error(Span span, std::string message, std::string hint = {});
  /// Counts that this was reached, if coverage is wanted.
  Expr cover(CoveragePoint::Sort sort, std::string what, Span span, std::string name = {});

  struct Loop {
    int exit = 0;
    int next = 0;
    Expr passed = nullptr;  ///< of a loop that goes `in turn`: the variable that `pass` sets
  };

  /// The `else` of the statement that is being lowered.
  struct Rescue {
    int label = 0;
    bool is_needed = false;
  };

  FunctionDraft& draft;
  std::vector<Expr> parameters;
  unsigned capabilities;
  const Type* result;  ///< what `return` gives; null until it is inferred
  std::vector<Loop> loops;
  int forks = 0;
  Rescue* rescue = nullptr;
  QuestionId question = absent;  ///< whose record `answer(...)` makes
  Expr reroll = nullptr;         ///< what `roll again` means
  Expr bare_return = nullptr;    ///< what `return` alone gives
  int return_label = 0;          ///< where `return` goes, if not out of the function
  bool may_disclose = true;
  bool is_in_text = false;        ///< and so pure, in code that otherwise need not be
  std::vector<int> secret_names;  ///< the serials of those that were given a hidden field's value

 private:
  std::vector<Binding> bindings_;
  std::vector<Narrowing> narrowings_;
  std::size_t floor_ = 0;
  int serials_ = 0;
};

/// Changes a variable until the end of the C++ scope.
template <class Value>
class Temporarily {
 public:
  Temporarily(Value& variable, std::type_identity_t<Value> value)
      : variable_(variable), saved_(std::move(variable)) {
    variable_ = std::move(value);
  }
  ~Temporarily() { variable_ = std::move(saved_); }
  Temporarily(const Temporarily&) = delete;
  Temporarily& operator=(const Temporarily&) = delete;

 private:
  Value& variable_;
  Value saved_;
};

/// A value as it was declared, without what tests have shown of it.
inline Expr widened(Expr value) { return value->is(Shape::narrowed) ? (*value)[0] : value; }

}  // namespace muster
