// Where a sender's own words end. An earlier message is known by its structure, and so in any language.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "game/sheets/text/lines.hpp"

namespace muster::sheets {

enum class Boundary : std::uint8_t {
  plain,
  heading,          ///< this line is a mail program's, and what follows is still the sender's
  signature,        ///< nothing from here on is meant for the umpire
  earlier_message,  ///< nor is it new
  unsure,           ///< it may introduce an earlier message
};

/// Of the first of these lines, which are the rest of the text. `in_body` is whether the sender has said
/// anything.
Boundary boundary_at(std::span<const TextLine> lines, bool in_body);

/// How many forum quotations a line opens, less those that it closes.
int quote_tags_in(std::string_view line);
/// What the line has outside such quotations, if `depth` are open before it.
std::string outside_quote_tags(std::string_view line, int depth);

}  // namespace muster::sheets
