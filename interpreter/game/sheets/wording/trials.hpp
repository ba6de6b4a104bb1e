// Tries values on the strict reader and on the rules, as far as the speaker knows them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/sheets/arguments.hpp"
#include "game/sheets/wording/shape.hpp"

namespace muster::sheets {

struct Trial {
  std::string line;
  std::string error;  ///< why it does not read
  std::string doubt;  ///< why the rules would refuse it

  [[nodiscard]] bool is_good() const { return error.empty() && doubt.empty(); }
};

class Trials {
 public:
  Trials(ValueReader& reader, const Shape& shape, Given given)
      : reader_(reader), shape_(shape), given_(std::move(given)) {}

  /// Each "all" in them is first made a number.
  Trial run(SlotTexts texts);
  /// The names with which a parameter makes the whole legal.
  std::vector<Nameable> legal_names(SlotTexts texts, int parameter);
  /// A line with these values, and legal ones if it can find any for the others that it needs.
  std::string example(SlotTexts texts);

 private:
  Trial run_as_written(const SlotTexts& texts);
  std::optional<Word> greatest_in(SlotTexts texts, std::size_t slot, std::size_t at);
  std::vector<std::string> samples_of(const Parameter& parameter);
  bool complete(SlotTexts& texts, std::span<const int> missing, int& tries_left);

  ValueReader& reader_;
  const Shape& shape_;
  Given given_;
};

}  // namespace muster::sheets
