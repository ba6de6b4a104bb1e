#include "game/sheets/sheet.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/sheets/answers.hpp"
#include "game/sheets/mail.hpp"
#include "game/sheets/orders.hpp"
#include "game/sheets/stamp.hpp"
#include "support/text.hpp"

namespace muster {
namespace sheets {
namespace {

using LineKind = SheetLine::Kind;

/// Nobody reads more, and a text with so many is hardly a sheet.
constexpr int max_errors = 100;

std::vector<Offer> open_offers(const SheetContext& context) {
  std::vector<Offer> offers;
  for (const Request* request : context.open) {
    if (request->type == RequestType::orders)
      offers.insert(offers.end(), request->offers.begin(), request->offers.end());
  }
  return offers;
}

class SheetReader {
 public:
  SheetReader(State& state, const SheetContext& context)
      : state_(state),
        context_(context),
        offers_(open_offers(context)),
        reader_(state, context.side, Moment::ahead, effort_),
        orders_(reader_, offers_),
        answers_(state, context, effort_) {}

  Sheet read(const std::vector<MailLine>& lines) {
    try {
      for (const std::string& text : context_.earlier) orders_.recognise(text);
      read_lines(lines);
    } catch (const TooMuchToRead&) {
      add({.kind = LineKind::error,
           .remark = "the sheet is too much to read, and reading stopped here; send it again with only the "
                     "orders, each on a short line of its own"},
          current_ == nullptr ? "" : current_->text);
    }
    const auto is_ignored = [](const SheetLine& line) { return line.kind == LineKind::ignored; };
    if (std::all_of(sheet_.lines.begin(), sheet_.lines.end(), is_ignored)) {
      sheet_.lines.push_back({.kind = LineKind::error,
                              .remark = "there is no order in this text; to give none, write \"pass\""});
    }
    return std::move(sheet_);
  }

 private:
  void read_lines(const std::vector<MailLine>& lines) {
    const auto is_content = [](const MailLine& line) {
      return line.not_said.empty() && !line.is_comment && !looks_like_stamp(line.text);
    };
    only_line_ = std::count_if(lines.begin(), lines.end(), is_content) == 1;
    for (const MailLine& line : lines) {
      current_ = &line;
      if (errors_ >= max_errors) {
        return add({.kind = LineKind::error,
                    .remark = "reading stopped here; mend the errors above, and send the sheet again"},
                   line.text);
      }
      if (!line.not_said.empty()) {
        add({.remark = line.not_said}, line.text);
      } else if (looks_like_stamp(line.text)) {
        std::string error = stamp_error(state_, context_, line.text);
        if (!error.empty()) add({.kind = LineKind::error, .remark = std::move(error)}, line.text);
      } else if (!line.is_comment) {
        read_line(without_speaker(line.text));
      }
    }
  }

  bool is_own_name(std::string_view text) {
    effort_.spend(state_.seats.size() * Effort::of_a_rule);
    return text.size() > 1 && read_side(state_, text).who == Viewer(context_.side);
  }

  /// Chat logs put "[10:32] Ann: " before each line.
  std::string without_speaker(std::string_view line) {
    if (const std::size_t end = line.find("] ");
        line.starts_with('[') && end != std::string_view::npos && has_digit(line.substr(1, 1))) {
      line.remove_prefix(end + 2);
    }
    const std::size_t colon = line.find(": ");
    if (colon != std::string_view::npos && colon > 2 && is_own_name(line.substr(0, colon)))
      line.remove_prefix(colon + 2);
    return std::string(line);
  }

  void add(SheetLine line, std::string_view text) {
    line.number = current_ == nullptr ? 0 : current_->number;
    line.written = text;
    line.text = plain_sentence(line.text);  // as it will be when the stored sheet is read again
    if (waiting_ && (line.kind == LineKind::order || line.kind == LineKind::pass)) {
      line.kind = LineKind::error;
      line.remark = "this comes after \"wait\"; put it before, or send it when you are asked again";
    }
    // What is stored has a line for each, however many shared one.
    if (line.kind != LineKind::ignored && line.kind != LineKind::error && ++obeyed_ > max_sheet_lines) {
      line.kind = LineKind::error;
      line.remark = fmt::format("a sheet may have {} orders and answers at most", max_sheet_lines);
    }
    waiting_ = waiting_ || line.kind == LineKind::wait;
    errors_ += line.kind == LineKind::error ? 1 : 0;
    answers_.claim(line);
    sheet_.lines.push_back(std::move(line));
  }

  void read_line(const std::string& text) {
    if (text.size() > max_line_bytes) {
      return add({.kind = LineKind::error,
                  .remark = fmt::format("a line may be {} bytes long at most", max_line_bytes)},
                 cited(text));
    }
    const std::vector<Token> tokens = tokens_of(text);
    const std::size_t names_before = reader_.promised().size();
    SheetLine line = understand(tokens);
    const std::vector<Phrase> clauses = split_at(tokens, {";"});
    if (clauses.size() > 1 && line.kind == LineKind::error && line.form != absent) {
      reader_.keep_promises(names_before);
      for (const Phrase clause : clauses) add(as_clause(clause), written(clause));
      return;
    }
    add(line.kind == LineKind::ignored ? as_chatter(tokens) : std::move(line), text);
  }

  SheetLine as_clause(Phrase clause) {
    SheetLine line = understand(clause);
    if (line.kind == LineKind::ignored)
      line = {.kind = LineKind::error, .remark = "this shares a line with an order, but is not one"};
    return line;
  }

  /// An error has a `form` only if the line is like an order.
  SheetLine understand(Phrase line) {
    const Recognition order = orders_.recognise(written(line));
    if (order.error.empty()) {
      return {.kind = LineKind::order,
              .form = order.order,
              .text = order.text,
              .understood = order.understood,
              .remark = is_still_to_come(order.order) ? order.warning
                                                      : "no phase left in this turn takes this order"};
    }
    if (is_one_of(line, {"pass", "ipass", "noorders"})) return {.kind = LineKind::pass, .understood = "pass"};
    if (is_one_of(line, {"wait"})) return {.kind = LineKind::wait, .understood = "wait, and ask again"};
    if (std::optional<SheetLine> answer = answers_.by_keyword(line)) return *answer;
    const std::optional<SheetLine> answer = answers_.by_question(line);
    if (answer && (answer->kind != LineKind::error || order.order == absent)) return *answer;
    if (order.order == absent) return {};
    if (only_line_) {
      if (std::optional<SheetLine> bare = answers_.bare(line); bare && bare->kind == LineKind::answer)
        return *bare;
    }
    return {.kind = LineKind::error, .form = order.order, .remark = order.error};
  }

  /// A line that is like no order is still not ignored if that could change what the sheet means.
  SheetLine as_chatter(Phrase line) {
    const std::optional<SheetLine> answer = answers_.bare(line);
    if (answer && only_line_) return *answer;
    if (answer && answer->kind == LineKind::answer && !is_own_name(written(line))) {
      return {.kind = LineKind::error,
              .remark = fmt::format("if this is an answer, write \"{}\"", answer->understood)};
    }
    if (continues_last_order(line)) {
      return {.kind = LineKind::error,
              .remark = "this looks like the end of the order above; put it all on one line"};
    }
    for (const std::string_view word : {"wait", "pass"}) {
      const bool is_slip = line.size() == 1 && edit_distance(line.front().key, word) == 1;
      if (is_slip && line.front().key.front() == word.front() && !is_own_name(written(line))) {
        return {.kind = LineKind::error, .remark = fmt::format("did you mean \"{}\"?", word)};
      }
    }
    return {.remark = "not an order"};
  }

  /// Mail programs fold long lines.
  bool continues_last_order(Phrase line) {
    if (sheet_.lines.empty() || sheet_.lines.back().kind != LineKind::order) return false;
    const SheetLine& last = sheet_.lines.back();
    if (last.number + 1 != current_->number || is_own_name(written(line))) return false;
    const std::vector<NewName>& names = reader_.promised();
    const std::size_t known = names.size();
    for (const std::string_view joint : {" ", ", "}) {
      const std::string whole = fmt::format("{}{}{}", last.text, joint, written(line));
      const bool reads = orders_.recognise(whole).error.empty();
      // Any words at all would lengthen a new name.
      const bool lengthens_name = names.size() > known && names.back().name.ends_with(written(line));
      reader_.keep_promises(known);
      if (reads && !lengthens_name) return true;
    }
    return false;
  }

  [[nodiscard]] bool is_still_to_come(OrderId order) const {
    const Program& program = *state_.program;
    if (state_.clock.turn == 0) return true;
    const auto takes = [&](OrderId collected) {
      return collected == order || program.orders[collected].counterpart == order;
    };
    const bool has_begun = state_.clock.stage != Clock::Stage::turn_start;
    const int first = has_begun ? std::max<int>(state_.clock.phase, 0) : 0;
    return std::any_of(program.phases.begin() + first, program.phases.end(),
                       [&](const Phase& phase) {
                         return std::any_of(phase.orders.begin(), phase.orders.end(), takes);
                       }) ||
           std::any_of(offers_.begin(), offers_.end(),
                       [&](const Offer& offer) { return takes(offer.order); });
  }

  State& state_;
  const SheetContext& context_;
  Effort effort_;
  std::vector<Offer> offers_;
  ValueReader reader_;
  Recogniser orders_;
  AnswerLines answers_;
  Sheet sheet_;
  const MailLine* current_ = nullptr;  ///< null while the held orders are read
  std::size_t obeyed_ = 0;
  int errors_ = 0;
  bool only_line_ = false;
  bool waiting_ = false;
};

Sheet oversized_sheet() {
  const std::string why =
      fmt::format("a sheet may have {} lines and {} bytes at most", max_sheet_lines, max_sheet_bytes);
  return {{{.kind = LineKind::error, .remark = why}}};
}

}  // namespace
}  // namespace sheets

bool Sheet::has(SheetLine::Kind kind) const {
  return std::any_of(lines.begin(), lines.end(), [&](const SheetLine& line) { return line.kind == kind; });
}

std::string Sheet::clean_text(const Program& program) const {
  using LineKind = SheetLine::Kind;
  std::string text;
  for (const SheetLine& line : lines) {
    if (line.kind == LineKind::ignored || line.kind == LineKind::error) continue;
    if (!text.empty()) text += '\n';
    const auto question = [&] {
      return line.form == absent ? "all" : spaced(program.questions[line.question()].name);
    };
    switch (line.kind) {
      case LineKind::pass: text += "pass"; break;
      case LineKind::wait: text += "wait"; break;
      case LineKind::answer: text += fmt::format("answer {}: {}", question(), line.text); break;
      case LineKind::standing: text += fmt::format("always {}: {}", question(), line.text); break;
      case LineKind::cancel: text += "cancel " + question(); break;
      default: text += line.text;
    }
  }
  return text;
}

Sheet read_sheet(State& state, const SheetContext& context, std::string_view bytes) {
  using namespace sheets;
  if (bytes.size() > max_sheet_bytes) return oversized_sheet();
  const std::vector<MailLine> lines = mail_lines(bytes);
  return lines.size() > max_sheet_lines ? oversized_sheet() : SheetReader(state, context).read(lines);
}

}  // namespace muster
