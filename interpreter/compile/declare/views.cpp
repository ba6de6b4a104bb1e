// Reports, maps and charts: a function for the rows, and one for each column, all evaluated as the reader.

#include "compile/constructs/hooks.hpp"
#include "compile/declare/declare.hpp"
#include "compile/expressions/conditions.hpp"
#include "compile/expressions/expressions.hpp"
#include "compile/statements/loops.hpp"
#include "grammar/ast/turn.hpp"

namespace muster {
namespace {

/// A row whose `where` or keys need something unseen is left out, so the rest can still be shown.
Expr lower_rows(Body& body, ast::Report report) {
  const ast::Comprehension node = report.comprehension();
  const Node* where = node.where();
  if (where == nullptr) return collect_matches(body, node, [](Expr item) { return item; });
  Sequence sequence(body);
  const Expr start = sequence.bind(body.mark());
  const Type* type = nullptr;
  const Node unfiltered = node.unfiltered();
  sequence.add(for_each_match(body, {unfiltered}, false, [&](Expr item) {
    const auto [function, arguments] = close_over(body, *where, 0);
    type = item->failed() ? item->type : body.types.list_of(item->type);
    return body.when(body.native(Native::holds_if_seen, bool_type, arguments, function), body.push(item));
  }));
  // The rows that remain are sorted as any query is, from a name that no rule can write.
  const Span span = report.row().span();
  const Node remaining = node.over({.kind = Syntax::name, .span = span, .text = "the rows"});
  body.name("the rows", sequence.bind(body.native(Native::end_list, type, {start})), span);
  return sequence.finish(collect_matches(body, {remaining}, [](Expr item) { return widened(item); }));
}

FunctionId declare_column(Compilation& compilation, ast::Report node, const Node& cell, const Named& reader,
                          FunctionId rows) {
  const Type* list = compilation.result_of(rows, node.span());
  const Named row{node.row().name(), list->item != nullptr ? list->item : list, node.row().name_span()};
  return compilation.declare_function({.name = node.name(), .source = &cell, .parameters = {reader, row}},
                                      [node, &cell](Body& body) {
                                        assume(body, node.comprehension().where());
                                        return widened(lower(body, cell));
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
