// The parts of the grammar that are easier said in C++: which tokens are what, the meaning of quoted
// text, and changes to the node on top of the reader's stack.
#pragma once

#include "grammar/peg/reader.hpp"

namespace muster::peg {

bool is_word(const Token& token);
bool is_name(const Token& token);
/// A name, or a reserved word that stands for a value.
bool is_value_name(const Token& token);
bool is_resource_name(const Token& token);
bool is_number(const Token& token);
bool is_decimal(const Token& token);
bool is_dice(const Token& token);
bool is_text(const Token& token);
bool is_end_of_statement(const Token& token);

/// Pushes the text from `begin` as a piece: one space for each line break, and escapes resolved.
void push_piece(Reader& in, std::size_t begin);
/// Pushes quoted text in which { is not special as a piece, or as the text of the node being built.
bool take_plain_piece(Reader& in);
bool take_plain_label(Reader& in);
/// Pushes quoted text as a piece, with each run of white space as one space.
bool take_pattern(Reader& in);

/// Tells `count(x in XS)` and `[x in XS where …]`, which are queries, from calls and lists.
void settle_query(Reader& in);
/// Puts a loop's block before its generators.
void block_first(Reader& in);
/// Makes the first line of a two-way table its columns.
void settle_table(Reader& in);
/// Moves the conditions of an `insert` to its line of the turn.
void settle_insert(Reader& in);
/// Gives a declaration the clause `tests`.
void mark_for_tests(Reader& in);
/// Refuses a field, setting or state with neither type nor value.
void check_typed(Reader& in);
/// Refuses a declaration without a clause that only an `extend` may leave out.
void check_complete(Reader& in);

}  // namespace muster::peg
