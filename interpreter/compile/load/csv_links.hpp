// The links of a relation from a spreadsheet: a row for each, or a matrix.
#pragma once

#include <span>

#include "compile/load/csv_cells.hpp"
#include "compile/load/headings.hpp"

namespace muster {

/// Whether the header's own names go down the side too.
bool is_matrix(const CsvRow& header, std::span<const CsvRow> rows);
/// A list of links. A cell's number goes to the relation's field, if it has just one.
Datum read_matrix(const CsvRow& header, std::span<const CsvRow> rows, const TableSubject& relation,
                  Diagnostics& diagnostics);

/// Changes the headings of a link's two ends to "from" and "to". False if it cannot tell which they are.
bool head_ends(CsvRow& header, const TableSubject* relation);

}  // namespace muster
