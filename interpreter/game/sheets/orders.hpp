// Which order a line is, and whether a line that is none was meant to be one.
#pragma once

#include "game/sheets/arguments.hpp"
#include "game/sheets/jumble.hpp"

namespace muster::sheets {

/// One serves a whole sheet, so that names and the orders' words are gathered once.
class Recogniser {
 public:
  /// `open` supplies the first arguments of the orders on offer now.
  Recogniser(ValueReader& reader, std::span<const Offer> open);

  /// The reader is promised the names that the line gives.
  Recognition recognise(std::string_view text);

 private:
  struct OrderReading {
    OrderId order = absent;
    ParsedArguments arguments;
    bool offered = false;
    OrderId rival = absent;  ///< another order that reads as well
  };

  [[nodiscard]] const Order& declared(OrderId order) const { return reader_.state().program->orders[order]; }
  OrderReading read_as(OrderId order, Phrase line);
  OrderReading best_reading(Phrase line);
  Recognition resemblance(Phrase line);
  Recognition by_first_word(Phrase line);
  int likeness_to(OrderId order, Phrase line, Phrase mended);

  ValueReader& reader_;
  std::span<const Offer> open_;
  std::vector<Word> giver_;
  std::vector<OrderWords> orders_;
};

}  // namespace muster::sheets
