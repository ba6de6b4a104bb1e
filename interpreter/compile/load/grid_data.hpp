// A CSV file that is laid out like a map of hexes or squares, with a thing for each cell.
#pragma once

#include "compile/load/rule_set.hpp"
#include "grammar/ast/files.hpp"

namespace muster {

/// It reads as a table would that listed the cells by their labels. Blank after a mistake.
DataFile read_grid(const Sources& sources, std::uint32_t file, ast::Data declaration,
                   Diagnostics& diagnostics);

/// A spreadsheet saves 0104 as 104. Where another file has a row of that name, it becomes the cell's.
void restore_labels(std::vector<DataFile>& files);

}  // namespace muster
