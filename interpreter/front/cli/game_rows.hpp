// `simulate --csv`: a row for each game, written as it ends so that memory does not grow.
#pragma once

#include <fstream>
#include <string>
#include <vector>

#include "analysis/simulation/simulation.hpp"

namespace muster {

class GameRows {
 public:
  /// `swept` is the setting that has the first column, or empty.
  GameRows(std::string path, const Program& program, const std::string& swept);

  void add(const std::string& swept_value, const GameResult& game);
  void finish();

 private:
  void write(std::vector<std::string> row);
  void check() const;

  std::string path_;
  const Program& program_;
  std::ofstream file_;
};

}  // namespace muster
