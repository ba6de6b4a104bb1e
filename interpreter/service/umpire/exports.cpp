#include "service/umpire/exports.hpp"

#include <fmt/core.h>

#include "publish/report/exports.hpp"
#include "service/internal/file_batch.hpp"
#include "service/internal/transaction.hpp"
#include "support/text.hpp"

namespace muster::service {
namespace {

std::vector<std::string> names_of_exports(const std::vector<Export>& exports) {
  std::vector<std::string> names;
  names.reserve(exports.size());
  for (const Export& each : exports) names.push_back(each.name);
  return names;
}

}  // namespace

Response<std::vector<std::string>> list_tables(Context& context, const Visit& visit) {
  return transact(context, visit, Access::read, [&](Transaction& transaction) {
    return names_of_exports(exports_of(transaction.game(), transaction.viewer()));
  });
}

Response<Table> export_table(Context& context, const Visit& visit, const std::string& name) {
  return transact(context, visit, Access::read, [&](Transaction& transaction) {
    const std::vector<Export> exports = exports_of(transaction.game(), transaction.viewer());
    for (const Export& each : exports) {
      if (fold_text(spaced(each.name)) == fold_text(spaced(name))) return each.make();
    }
    const std::string guess = did_you_mean(name, names_of_exports(exports));
    throw Error(fmt::format("there is no table or kind called \"{}\"", name),
                guess.empty() ? "Leave the name out, to list them." : guess);
  });
}

Response<WrittenFiles> export_tables(Context& context, const Visit& visit, const std::string& folder,
                                     char separator) {
  return transact(context, visit, Access::read, [&](Transaction& transaction) {
    FileBatch files(folder);
    for (const Export& each : exports_of(transaction.game(), transaction.viewer())) {
      const Table table = each.make();
      if (!table.rows.empty())
        files.add(files.stem_for(each.name), "csv", write_spreadsheet(table, separator));
    }
    return WrittenFiles{files.write()};
  });
}

}  // namespace muster::service
