// Reports and maps: a function for the rows, and one for each column, all evaluated as the reader.

#include "compile/constructs/hooks.hpp"
#include "compile/declare/declare.hpp"
#include "compile/expressions/conditions.hpp"
#include "compile/expressions/expressions.hpp"
#include "compile/statements/loops.hpp"

namespace muster {
namespace {

/// A row whose `where` or keys need something unseen is left out, so the rest can still be shown.
Expr lower_rows(Body& body, const Node& node) {
  Node unfiltered = node;
  std::erase_if(unfiltered.children,
                [](const Node& child) { return child.is(Syntax::clause) && child.text == "where"; });
  const Node* where = node.part("where");
  if (where == nullptr) return collect_matches(body, node, [](Expr item) { return item; });
  Sequence sequence(body);
  const Expr start = sequence.bind(body.mark());
  const Type* type = nullptr;
  sequence.add(for_each_match(body, unfiltered, false, [&](Expr item) {
    const auto [function, arguments] = close_over(body, *where, 0);
    type = item->failed() ? item->type : body.types.list_of(item->type);
    return body.when(body.native(Native::holds_if_seen, bool_type, arguments, function), body.push(item));
  }));
  // The rows that remain are sorted as any query is, from a name that no rule can write.
  Node remaining = node;
  remaining.children.front().children.front() = {
      .kind = Syntax::name, .span = node[0].span, .text = "the rows"};
  body.name("the rows", sequence.bind(body.native(Native::end_list, type, {start})), node[0].span);
  return sequence.finish(collect_matches(body, remaining, [](Expr item) { return widened(item); }));
}

int declare_column(Compilation& compilation, const Node& node, const Node& cell, const Named& reader,
                   int rows) {
  const Type* list = compilation.result_of(rows, node.span);
  const Named row{node[0].text, list->item != nullptr ? list->item : list, node[0].text_span};
  return compilation.declare_function({.name = node.text, .source = &cell, .parameters = {reader, row}},
                                      [&node, &cell](Body& body) {
                                        assume(body, node.part("where"));
                                        return widened(lower(body, cell));
                                      });
}

}  // namespace

void declare_views(Compilation& compilation) {
  for (const Node* node : compilation.declared(Syntax::view)) {
    const Named reader{"self", compilation.program.types.optional(compilation.side_type()), node->text_span};
    View view{declared_by(*node), node->has("map")};
    view.rows = compilation.declare_function({.name = node->text, .source = node, .parameters = {reader}},
                                             [node](Body& body) { return lower_rows(body, *node); });
    for (const Node* pair : pointers_to(node->parts("body"))) {
      const Node& key = (*pair)[0];
      view.columns.push_back({key.children.empty() ? key.text : key[0].text,
                              declare_column(compilation, *node, (*pair)[1], reader, view.rows)});
    }
    compilation.program.views.push_back(std::move(view));
  }
}

}  // namespace muster
