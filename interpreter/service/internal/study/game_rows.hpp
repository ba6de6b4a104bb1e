// A row of CSV for each game of a study, written as it ends so that memory does not grow.
#pragma once

#include <string>
#include <vector>

#include "analysis/simulation/simulation.hpp"
#include "support/user_files.hpp"

namespace muster::service {

class GameRows {
 public:
  /// `swept` is the setting that has the first column, or empty.
  GameRows(const std::string& path, const Program& program, const std::string& swept);

  void add(const std::string& swept_value, const GameResult& game);
  void finish();

 private:
  void write(std::vector<std::string> row);

  const Program& program_;
  OutputFile file_;
};

}  // namespace muster::service
