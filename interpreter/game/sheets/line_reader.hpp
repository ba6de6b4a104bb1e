// One line of a sheet to what it says. It is read strictly if it can be, and otherwise as ordinary words.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "game/sheets/answers.hpp"
#include "game/sheets/conditions.hpp"
#include "game/sheets/orders.hpp"
#include "game/sheets/wording/rewording.hpp"
#include "game/sheets/wording/sentences.hpp"

namespace muster::sheets {

using SheetLines = std::vector<SheetLine>;

/// The error for a line that has been split from the one above.
SheetLine split_line();

class LineReader {
 public:
  LineReader(State& state, const SheetContext& context);

  /// What the lines round it mean for a line.
  struct Setting {
    bool is_alone = false;  ///< the text has no other
    std::string subject;    ///< a name that stands above it as a heading
    std::string above;      ///< the order on the line before, which it may be the end of
  };

  /// One or more, each with what was written of it. Later lines may use the names that it gives.
  SheetLines read(const std::string& text, const Setting& setting);
  /// The same if it is read strictly, and otherwise nothing.
  std::optional<SheetLine> read_strictly(const std::string& text);
  /// Whether it would be obeyed. It changes nothing.
  bool would_obey(const std::string& text, bool in_own_words);

  /// Whether `rest` makes one whole order of an earlier line, before which `names` had been promised. It
  /// changes nothing.
  bool completes(const SheetLine& first, const std::string& rest, std::size_t names);

  /// For a heading such as "If I am at war:" or "Otherwise:", its condition or why that cannot be judged.
  std::optional<ConditionText> heading_condition(const std::string& text);
  enum class Heading : std::uint8_t { plain, subject, hedge, attribution };
  /// What a line that is no order, and ends with a colon, says of those below it.
  Heading heading_kind(const std::string& text);

  bool is_own_name(std::string_view text);
  AnswerLines& answers() { return answers_; }
  ValueReader& values() { return reader_; }
  [[nodiscard]] const std::vector<Offer>& offers() const { return offers_; }

 private:
  SheetLine strictly(Phrase line);
  SheetLines read_part(Phrase line, const Setting& setting);
  SheetLines read_sentences(Phrase line, const SheetLine& strict, const Setting& setting);
  SheetLines read_sentence(Phrase sentence, const Setting& setting);
  SheetLines read_halves(Phrase sentence);
  SheetLines read_whole(Phrase sentence, const Setting& setting);
  SheetLines read_lasting(const Lasting& lasting, const Setting& setting);
  SheetLines conditional(Phrase line);
  SheetLines unconditional(Phrase sentence, const Setting& setting);
  SheetLines worded_orders(Phrase sentence, const Setting& setting);
  SheetLine unread(Phrase sentence, const SheetLine& strict);
  bool reads_as_one(std::string_view start, std::string_view rest,
                    const std::function<bool(const Recognition&)>& holds);
  bool continues_order(std::string_view line, const std::string& order);
  [[nodiscard]] SentenceReader sentence_reader(Vocabulary& vocabulary) const;
  [[nodiscard]] bool is_for_any_date() const { return context_.is_for_next_turn || state_.clock.turn == 0; }

  State& state_;
  const SheetContext& context_;
  Effort effort_;
  std::vector<Offer> offers_;
  std::vector<PhaseId> phases_;
  ValueReader reader_;
  Recogniser orders_;
  Interpreter interpreter_;
  AnswerLines answers_;
  ConditionText last_condition_;  ///< for an "otherwise" on a later line
};

}  // namespace muster::sheets
