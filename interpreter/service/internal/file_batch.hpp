// Files for one folder. All are made and checked before any is written, so a failure leaves no half batch.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace muster::service {

class FileBatch {
 public:
  explicit FileBatch(std::string folder) : folder_(std::move(folder)) {}

  /// Letters and digits only, and unlike any given before, even where case is ignored.
  std::string stem_for(const std::string& name);
  void add(const std::string& stem, std::string_view extension, std::string bytes);
  /// Gives their paths.
  [[nodiscard]] std::vector<std::string> write() const;

 private:
  std::string folder_;
  std::set<std::string> taken_;
  std::vector<std::pair<std::string, std::string>> files_;  ///< path and bytes
};

}  // namespace muster::service
