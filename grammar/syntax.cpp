#include "grammar/syntax.hpp"

#include "grammar/ast/view.hpp"

namespace muster {

std::string Node::doc() const {
  for (const ast::Note note : ast::notes_of(*this)) {
    if (note.is_doc()) return note.text();
  }
  return {};
}

std::string Node::rule() const {
  for (const ast::Note note : ast::notes_of(*this)) {
    if (note.is_rule()) return note.text();
  }
  return {};
}

}  // namespace muster
