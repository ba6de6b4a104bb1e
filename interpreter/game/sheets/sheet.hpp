// Whole order sheets, as pasted from mail and chat. Every line is obeyed, listed as ignored, or an error.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/state.hpp"

namespace muster {

/// Says whose sheet it is, and for when.
struct Stamp {
  std::string game;
  std::string side;
  int turn = 0;
};

/// "Game: club; Side: Red; Turn: 3". A sheet's lines that begin with # are comments.
std::string stamp_line(const Stamp& stamp);
/// The first stamp outside quotations, from a file's bytes.
std::optional<Stamp> find_stamp(std::string_view bytes);

struct SheetLine {
  enum class Kind : std::uint8_t {
    order,
    pass,
    wait,
    answer,    ///< "QUESTION: ANSWER"
    standing,  ///< "always QUESTION: ANSWER"
    cancel,    ///< "cancel QUESTION", or "cancel all" with no form
    ignored,
    error,
  };
  Kind kind = Kind::ignored;
  int number = 0;          ///< of the line, from 1; 0 for an error in the sheet as a whole
  std::string written;     ///< without its bullet
  int form = absent;       ///< the order or question
  int request = absent;    ///< the open question that it answers
  std::string text;        ///< the order or the answer alone, with its prefixes spelt out
  std::string understood;  ///< in the rules' own words
  std::string remark;      ///< the error, a warning, or why it is ignored

  // Its form, for those who know its kind.
  [[nodiscard]] OrderId order() const { return OrderId(form); }
  [[nodiscard]] QuestionId question() const { return QuestionId(form); }
};

struct Sheet {
  std::vector<SheetLine> lines;

  [[nodiscard]] bool has(SheetLine::Kind kind) const;
  [[nodiscard]] bool has_errors() const { return has(SheetLine::Kind::error); }
  /// Only what is obeyed, a line each. It reads as the same sheet.
  [[nodiscard]] std::string clean_text(const Program& program) const;
};

struct SheetContext {
  SideId side;
  std::string game;                  ///< the name that a stamp must have
  std::vector<const Request*> open;  ///< the side's requests
  std::vector<std::string> earlier;  ///< held orders that the sheet adds to
};

Sheet read_sheet(State& state, const SheetContext& context, std::string_view bytes);

}  // namespace muster
