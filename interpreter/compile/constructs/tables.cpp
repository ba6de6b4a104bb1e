#include "compile/constructs/tables.hpp"

#include <fmt/core.h>

#include "compile/constructs/hooks.hpp"
#include "compile/constructs/table_axis.hpp"
#include "compile/core/typing.hpp"
#include "compile/expressions/expressions.hpp"
#include "compile/statements/statements.hpp"

namespace muster {
namespace {

class TableLowering {
 public:
  TableLowering(Body& body, int routine)
      : body_(body),
        routine_(routine),
        node_{body.compilation.routines()[routine].syntax.node()},
        rows_(node_.rows().to_vector()),
        again_(body.new_label()) {}

  Expr lower_whole() {
    if (node_.has_unreadable_member()) return body_.failure();
    if (rows_.empty() || (node_.by() == nullptr && !is_rolled())) {
      return body_.error(
          node_.name_span(),
          fmt::format("table {} needs rows, and `roll` or `by` to choose among them", node_.name()));
    }
    Sequence sequence(body_);
    const Expr by = node_.by() != nullptr ? sequence.bind(widened(lower(body_, *node_.by()))) : nullptr;
    Sequence round(body_);
    Expr second = nullptr;
    if (is_rolled())
      second = round.bind(
          intercept_roll(body_, routine_, {body_.parameters.begin(), body_.parameters.end() - 1}, manner()));
    if (node_.across() != nullptr && !is_rolled())
      second = round.bind(widened(lower(body_, *node_.across())));
    round.add(by != nullptr && second != nullptr ? two_way(by, second)
                                                 : one_way(by != nullptr ? by : second));
    if (body_.result == nullptr) body_.result = nothing_type;
    sequence.add(body_.forever(body_.labelled(again_, round.finish(body_.leave(body_.null())))));
    return sequence.finish(body_.constant(none, body_.result));
  }

 private:
  [[nodiscard]] bool is_rolled() const { return node_.roll() != nullptr; }
  Expr manner() { return is_rolled() ? body_.parameters.back() : body_.number(0); }

  [[nodiscard]] bool is_average_die(const Node& source) const {
    return ast::is_name(source, "dAv") && body_.compilation.symbols().meanings(source.text).empty();
  }

  TableAxis axis(const Node& source, const Type* type) {
    const bool rolls = &source == node_.roll();
    std::optional<Dice> dice;
    if (rolls && (source.is(Syntax::dice) || source.is(Syntax::pool) || source.is(Syntax::binary) ||
                  is_average_die(source))) {
      if (const Expr written = lower(body_, source, dice_type);
          written->is(Tag::dice) && written->is(Shape::constant))
        dice = unpack(written->k);
    }
    return {body_, node_, source, type, rolls, dice};
  }

  TableAxis row_axis(Expr key) {
    TableAxis rows = axis(node_.by() != nullptr ? *node_.by() : *node_.roll(), key->type);
    for (const ast::Row row : rows_) rows.add_entry(row.keys(), row.span());
    rows.check("row");
    return rows;
  }

  Expr give(const Node& cell) {
    if (ast::is_name(cell, "again") && is_rolled()) return body_.exit(again_);
    if (body_.result != nullptr) return body_.leave(lower_as(body_, cell, body_.result));
    const Expr value = lower(body_, cell);
    body_.result = storable(body_.compilation, value->type, cell.span);
    return body_.leave(value);
  }

  /// What every row begins with.
  Expr opening(ast::Row row) {
    const ast::NodeList keys = row.keys();
    const std::string name =
        keys.empty() ? "else" : std::string(body_.compilation.sources().text(keys.front().span));
    const Expr reached =
        body_.cover(CoveragePoint::Sort::row, fmt::format("row {} of table {}", name, node_.name()),
                    row.span(), node_.name());
    if (row.text() == nullptr) return reached;
    const Expr is_secret = body_.equals(manner(), body_.number(static_cast<Word>(Manner::secretly)));
    const Expr hearers = body_.branch(is_secret, body_.number(0), body_.number(-1), int_type);
    body_.draft.capabilities_used |= may_change;
    return body_.sequence({reached, body_.if_listening(body_.perform(
                                        Native::say, {hearers, lower_message(body_, *row.text())}))});
  }

  Expr lower_row(ast::Row row) {
    const Temporarily place(body_.at, row.span());
    Sequence sequence(body_);
    sequence.add(opening(row));
    if (const Node* block = row.block()) sequence.add(lower_block(body_, *block));
    if (row.rolls_again())
      sequence.add(is_rolled()
                       ? body_.exit(again_)
                       : body_.error(row.span(), "this table rolls no dice, so a row cannot say `again`"));
    const ast::NodeList cells = row.results();
    if (cells.size() > 1)
      body_.error(cells[1].span, "this table has one column",
                  "For several, say `by ... across ...` and give a header line.");
    if (!cells.empty()) sequence.add(give(cells.front()));
    return sequence.finish();
  }

  Expr one_way(Expr key) {
    TableAxis rows = row_axis(key);
    std::vector<Expr> outcomes;
    bool has_way_out = false;
    for (const ast::Row row : rows_) {
      has_way_out = has_way_out || (!row.rolls_again() && rows.can_come_up(outcomes.size()));
      outcomes.push_back(lower_row(row));
    }
    if (!has_way_out && is_rolled())
      body_.error(
          node_.name_span(),
          fmt::format("table {} has no way out: every row that can come up says `again`", node_.name()),
          "Give one of them a result.");
    const bool has_result =
        body_.result != nullptr && body_.result != nothing_type && !body_.result->optional;
    for (std::size_t i = 0; has_result && i < rows_.size(); ++i) {
      if (!always_leaves(outcomes[i]))
        body_.error(rows_[i].span(), "this row gives no result",
                    "End it with `-> value`, or `return` one from its block.");
    }
    return rows.select(key, outcomes);
  }

  Expr two_way(Expr row_key, Expr column_key) {
    const ast::NodeList headers = node_.columns();
    if (headers.empty())
      return body_.error(node_.name_span(),
                         fmt::format("table {} has no line of column headings", node_.name()));
    TableAxis rows = row_axis(row_key);
    TableAxis columns = axis(is_rolled() ? *node_.roll() : *node_.across(), column_key->type);
    for (const Node& header : headers) columns.add_entry({&header, 1}, header.span);
    columns.check("column");
    std::vector<Expr> outcomes;
    for (const ast::Row row : rows_) {
      std::vector<Expr> cells;
      for (const Node& cell : row.results()) cells.push_back(give(cell));
      if (cells.size() != headers.size()) {
        return body_.error(row.span(),
                           fmt::format("this row needs {} results, one for each column, but has {}",
                                       headers.size(), cells.size()));
      }
      outcomes.push_back(body_.sequence({opening(row), columns.select(column_key, cells)}));
    }
    return rows.select(row_key, outcomes);
  }

  Body& body_;
  int routine_;
  ast::Table node_;
  std::vector<ast::Row> rows_;
  int again_;
};

}  // namespace

Expr lower_table(Body& body, int routine) { return TableLowering(body, routine).lower_whole(); }

}  // namespace muster
