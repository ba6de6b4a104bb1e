// A game's tables, for a spreadsheet.
#pragma once

#include "service/umpire/reports.hpp"

namespace muster::service {

/// The names of all that the reader can have.
Response<std::vector<std::string>> list_tables(Context& context, const Visit& visit);

/// The name may be in any letter case.
Response<Table> export_table(Context& context, const Visit& visit, const std::string& name);

/// A CSV file for each that has any rows.
Response<WrittenFiles> export_tables(Context& context, const Visit& visit, const std::string& folder,
                                     char separator);

}  // namespace muster::service
