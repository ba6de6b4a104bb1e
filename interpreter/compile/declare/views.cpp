// Reports, maps and charts: a function for the rows, and one for each column, all evaluated as the reader.

#include "compile/constructs/hooks.hpp"
#include "compile/declare/declare.hpp"
#include "compile/expressions/conditions.hpp"
#include "compile/expressions/expressions.hpp"
#include "compile/statements/loops.hpp"
#include "grammar/ast/turn.hpp"

namespace muster {
namespace {

/// The names that a report's loops give.
Nodes names_in_loops(ast::Report report) {
  Nodes names;
  for (const ast::Generator generator : report.comprehension().generators()) {
    names.push_back(&generator.node());
    if (generator.entry() != nullptr) names.push_back(generator.entry());
  }
  return names;
}

/// With several names, a row is a record of them all.
Expr make_row(Body& body, ast::Report report, Expr item) {
  const Nodes names = names_in_loops(report);
  if (names.size() == 1) return item;
  Record record{{.name = "a row of " + report.name(), .span = report.name_span()}};
  std::vector<Expr> values;
  for (const Node* name : names) {
    const Binding* binding = body.find(name->text);
    values.push_back(binding != nullptr
                         ? body.narrowed({.kind = Syntax::name, .text = name->text}, binding->value)
                         : body.number(0));
    record.fields.push_back({{.name = name->text}, values.back()->type});
  }
  body.program.records.push_back(std::move(record));
  return body.list(values, body.types.of(Tag::record, static_cast<int>(body.program.records.size()) - 1));
}

/// Gives the names their values from a row, and learns what the `where` has shown of them.
void name_row(Body& body, Sequence& sequence, ast::Report report, Expr row) {
  const Nodes names = names_in_loops(report);
  for (std::size_t i = 0; i < names.size(); ++i) {
    const bool is_whole = names.size() == 1 || row->failed();
    const Expr value =
        is_whole ? row : body.item(row, i, body.program.records[row->type->index].fields[i].type);
    body.name(names[i]->text, sequence.bind(value), names[i]->text_span);
  }
  for (const ast::Generator generator : report.comprehension().generators()) assume(body, generator.where());
  assume(body, report.comprehension().where());
}

/// A row whose `where` needs something unseen is left out, so the rest can still be shown.
Expr lower_rows(Body& body, ast::Report report) {
  const ast::Comprehension node = report.comprehension();
  const Node* where = node.where();
  if (where == nullptr)
    return collect_matches(body, node, [&](Expr item) { return make_row(body, report, item); });
  Sequence sequence(body);
  const Expr start = sequence.bind(body.mark());
  const Type* type = nullptr;
  const Node unfiltered = node.unfiltered();
  sequence.add(for_each_match(body, {unfiltered}, false, [&](Expr item) {
    const auto [function, arguments] = close_over(body, *where, 0);
    const Expr row = make_row(body, report, item);
    type = row->type;
    return body.when(body.native(Native::holds_if_seen, bool_type, arguments, function), body.push(row));
  }));
  const Expr rows = sequence.bind(body.native(Native::end_list, body.types.list_of(type), {start}));
  const auto walk = [&](const std::function<Expr(Expr)>& inner) {
    const Expr row = body.new_local(type);
    Sequence each(body);
    name_row(body, each, report, row);
    return body.each(row, rows, each.finish(inner(row)));
  };
  return sequence.finish(collect_sorted(body, node, walk, [](Expr row) { return row; }));
}

FunctionId declare_column(Compilation& compilation, ast::Report node, const Node& cell, const Named& reader,
                          FunctionId rows) {
  const Type* list = compilation.result_of(rows, node.span());
  const Named row{"", list->item != nullptr ? list->item : list, {}};
  return compilation.declare_function({.name = node.name(), .source = &cell, .parameters = {reader, row}},
                                      [node, &cell](Body& body) {
                                        Sequence sequence(body);
                                        name_row(body, sequence, node, body.parameters.back());
                                        return sequence.finish(widened(lower(body, cell)));
                                      });
}

}  // namespace

void declare_views(Compilation& compilation) {
  for (const ast::Report node : compilation.declared<ast::Report>()) {
    const Named reader{"self", compilation.program.types.optional(compilation.side_type()), node.name_span()};
    View view{declared_by(node)};
    if (node.is_map()) view.role = View::Role::map;
    if (node.is_chart()) view.role = View::Role::chart;
    view.rows =
        compilation.declare_function({.name = node.name(), .source = &node.node(), .parameters = {reader}},
                                     [node](Body& body) { return lower_rows(body, node); });
    for (const ast::Pair column : node.columns()) {
      view.columns.push_back({ast::plain_text(column.key()),
                              declare_column(compilation, node, column.value(), reader, view.rows)});
    }
    compilation.program.views.push_back(std::move(view));
  }
}

}  // namespace muster
