// Compiles what the rulebook quotes and states, on top of a finished campaign.
#pragma once

#include <memory>

#include "compile/book/book_figures.hpp"
#include "compile/core/compilation.hpp"

namespace muster {

std::unique_ptr<const BookFigures> compile_book(const Compilation& campaign, Diagnostics& warnings);

}  // namespace muster
