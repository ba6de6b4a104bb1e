// Functions in the making. Each is declared with its signature, and later built into the core language.
#pragma once

#include <deque>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "compile/core/core.hpp"
#include "grammar/syntax.hpp"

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
  may_test = may_play | may_script | may_overrule,
};

struct Named {
  std::string name;  ///< empty if the rules cannot refer to it
  const Type* type = nullptr;
  Span span;
};

/// All that a caller needs to know of a function.
struct Signature {
  std::string name;
  const Node* source = nullptr;  ///< gives its span and @rule
  std::vector<Named> parameters;
  const Type* result = nullptr;  ///< inferred if null
  unsigned capabilities = 0;
  BotId bot = absent;    ///< whose code it is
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
  std::vector<std::vector<OrderId>> collects;  ///< as Phase::batches
};

/// The drafts of a Program's functions, under the same indexes.
class Drafts {
 public:
  Drafts() = default;
  /// An overlay's, which are numbered from `first` and may call those of the campaign.
  Drafts(const Drafts& campaign, FunctionId first) : campaign_(&campaign), first_(first) {}

  FunctionId add(FunctionDraft draft) {
    own_.push_back(std::move(draft));
    return FunctionId(end() - 1);
  }
  [[nodiscard]] const FunctionDraft& operator[](FunctionId function) const {
    return function < first_ ? (*campaign_)[function] : own_[function - first_];
  }
  /// The draft to build, or null if that has begun already.
  FunctionDraft* start(FunctionId function) {
    if (function < first_) return nullptr;
    FunctionDraft& draft = own_[function - first_];
    return std::exchange(draft.started, true) ? nullptr : &draft;
  }

  /// The range of those that were added here.
  [[nodiscard]] FunctionId first() const { return first_; }
  [[nodiscard]] FunctionId end() const { return FunctionId(first_ + own_.size()); }

 private:
  const Drafts* campaign_ = nullptr;
  FunctionId first_{0};
  std::deque<FunctionDraft> own_;
};

}  // namespace muster
