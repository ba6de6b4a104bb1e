// The rows of a table, or its columns: which keys each takes, and the check for gaps and overlaps.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compile/core/body.hpp"
#include "program/dice.hpp"

namespace muster {

class TableAxis {
 public:
  /// `source` is the expression that chooses the entry, and `dice` what it rolls, if that is known.
  TableAxis(Body& body, const Node& table, const Node& source, const Type* type, bool is_rolled,
            const std::optional<Dice>& dice);

  /// An entry with no keys takes whatever is left.
  void add_entry(ast::NodeList keys, Span span);
  /// Reports overlaps and gaps. `noun` is "row" or "column".
  void check(const std::string& noun);
  /// Whether the dice can give this entry.
  [[nodiscard]] bool can_come_up(std::size_t entry) const;

  /// Runs the outcome of the entry that takes `key`. A roll past either end takes the end one.
  Expr select(Expr key, const std::vector<Expr>& outcomes);

 private:
  struct Interval {
    Word low;
    Word high;
    std::size_t entry;
    Span span;
  };

  [[nodiscard]] const Interval* covering(Word key) const;
  [[nodiscard]] std::string key_name(Word key) const;
  void report_gap(const std::string& noun, Word key);
  void check_outcomes(const std::string& noun);

  Body& body_;
  const Node& table_;
  const Node& source_;
  const Type* type_;
  bool is_rolled_;
  std::optional<Dice> dice_;  ///< if they are plain
  std::vector<Word> totals_;  ///< all that other dice can give
  bool is_open_ended_ = false;
  std::vector<Interval> intervals_;
  std::size_t entries_ = 0;
  std::optional<std::size_t> rest_;
  bool broken_ = false;
};

}  // namespace muster
