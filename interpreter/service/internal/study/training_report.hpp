// How a bot's training went, as a document for people and as JSON.
#pragma once

#include <string>
#include <vector>

#include "analysis/training/training.hpp"
#include "publish/document/document.hpp"

namespace muster::service {

struct Match {
  std::string opponent;
  learning::Examined result;
};

struct TrainingResults {
  const Program* program;
  std::string file;
  std::uint64_t seed;
  std::size_t seats;
  learning::Trained trained;
  std::vector<Match> matches;
};

Document training_document(const TrainingResults& results);
std::string training_json(const TrainingResults& results);

}  // namespace muster::service
