// Typed views of the syntax tree. A view is one pointer to a node, with a name for each of its parts, so
// that a clause's keyword and a child's position are written once, in this folder.
//
// `ast::Pays{node}` views a node whose kind is known, and `ast::as<ast::Pays>(node)` tests it first. A part
// that is always there is a reference, one that may be left out is a pointer, and several are a list.
#pragma once

#include <cassert>
#include <cstddef>
#include <iterator>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grammar/syntax.hpp"

namespace muster::ast {

/// Nodes of any kind, among which may be error nodes.
using NodeList = std::span<const Node>;

/// Those nodes of a list that a view fits. Error nodes fit none.
template <class Item>
class ListOf {
 public:
  class Iterator {
   public:
    using iterator_category = std::input_iterator_tag;
    using value_type = Item;
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using reference = Item;

    explicit Iterator(NodeList rest) : rest_(rest) {
      while (!rest_.empty() && !Item::fits(rest_.front())) rest_ = rest_.subspan(1);
    }
    Item operator*() const { return Item{rest_.front()}; }
    Iterator& operator++() { return *this = Iterator(rest_.subspan(1)); }
    bool operator==(const Iterator& other) const { return rest_.size() == other.rest_.size(); }

   private:
    NodeList rest_;
  };

  explicit ListOf(NodeList nodes = {}) : nodes_(nodes) {}

  [[nodiscard]] Iterator begin() const { return Iterator(nodes_); }
  [[nodiscard]] Iterator end() const { return Iterator({}); }
  [[nodiscard]] bool empty() const { return begin() == end(); }
  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(std::distance(begin(), end())); }
  [[nodiscard]] Item front() const { return *begin(); }
  [[nodiscard]] std::vector<Item> to_vector() const { return {begin(), end()}; }

 private:
  NodeList nodes_;
};

/// What every view has. The node must outlive it.
class View {
 public:
  View(const Node& node) : node_(&node) {}  // NOLINT(google-explicit-constructor): for `Pays{node}`

  [[nodiscard]] const Node& node() const { return *node_; }
  operator const Node&() const { return *node_; }  // NOLINT(google-explicit-constructor)

  [[nodiscard]] Span span() const { return node_->span; }
  /// The name or title that it declares, or the name that it is about.
  [[nodiscard]] const std::string& name() const { return node_->text; }
  /// Where the name was written; the whole span if it has none.
  [[nodiscard]] Span name_span() const { return node_->text_span; }
  /// Its ## comment, or empty.
  [[nodiscard]] std::string doc() const { return node_->doc(); }
  /// Its @rule, or empty.
  [[nodiscard]] std::string rule() const { return node_->rule(); }

 protected:
  [[nodiscard]] const Node& child(std::size_t index) const;
  /// Null if the child was left out.
  [[nodiscard]] const Node* optional_child(std::size_t index) const;
  /// The children that are not clauses, after the first `skipped`.
  [[nodiscard]] NodeList positional(std::size_t skipped = 0) const;
  /// The clause with this keyword, or null.
  [[nodiscard]] const Node* clause(std::string_view keyword) const;
  [[nodiscard]] bool has(std::string_view keyword) const { return clause(keyword) != nullptr; }
  /// The first child of that clause, or null.
  [[nodiscard]] const Node* part(std::string_view keyword) const;
  /// All children of that clause; empty if it is absent.
  [[nodiscard]] NodeList parts(std::string_view keyword) const;

 private:
  const Node* node_;
};

/// Narrows a view to nodes of these kinds.
template <class Base, Syntax... Kinds>
class Fitting : public Base {
 public:
  Fitting(const Node& node) : Base{node} { assert(fits(node)); }  // NOLINT(google-explicit-constructor)

  static bool fits(const Node& node) { return (node.is(Kinds) || ...); }
};

template <Syntax... Kinds>
using ViewOf = Fitting<View, Kinds...>;

/// The view of a node, if it fits.
template <class Wanted>
std::optional<Wanted> as(const Node& node) {
  if (!Wanted::fits(node)) return std::nullopt;
  return Wanted{node};
}

/// A ## comment or an attribute.
struct Note : ViewOf<Syntax::note> {
  [[nodiscard]] bool is_doc() const { return name() == "doc"; }
  [[nodiscard]] bool is_rule() const { return name() == "rule"; }
  [[nodiscard]] bool is_ruling() const { return name() == "ruling"; }
  [[nodiscard]] bool is_supplied() const { return name() == "supplied"; }
  [[nodiscard]] bool is_title() const { return name() == "title"; }
  [[nodiscard]] bool is_example() const { return name() == "example"; }
  [[nodiscard]] bool is_quick() const { return name() == "quick"; }
  /// Whether it is written for players, and may quote figures.
  [[nodiscard]] bool is_prose() const { return is_doc() || is_quick(); }
  [[nodiscard]] const std::string& text() const { return child(0).text; }
  /// A comment with its marks, or what stands between an attribute's quotes.
  [[nodiscard]] Span text_span() const { return is_doc() ? span() : child(0).text_span; }
};

inline ListOf<Note> notes_of(const Node& node) { return ListOf<Note>(node.notes); }

}  // namespace muster::ast
