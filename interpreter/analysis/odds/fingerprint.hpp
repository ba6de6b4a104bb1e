// Tells when two paused games have the same future, so that exact odds can merge them.
//
// A fingerprint is a full encoding and no hash: equal ones never come from games that could differ.
// Lists and text are compared by index, so the games must share one arena that shares equal values.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "analysis/odds/liveness.hpp"
#include "engine/state.hpp"

namespace muster {

/// Words as their differences from an original, which takes little room when few have changed.
class Patch {
 public:
  Patch(std::span<const Word> original, std::span<const Word> changed);
  [[nodiscard]] Buffer<Word> applied_to(Buffer<Word> original) const;
  [[nodiscard]] const std::vector<Word>& words() const { return words_; }

 private:
  std::vector<Word> words_;  ///< the new size, then offset and word in turn
};

class Fingerprinter {
 public:
  /// Covers the running fiber alone. `rows` stands for the world's.
  const std::string& of(const State& state, const Patch& rows);

 private:
  void add(Word word);
  void add_all(std::span<const Word> words);
  void add_unordered(std::vector<Word> words);
  void add_world(const World& world);
  void add_fiber(const Program& program, const Fiber& fiber);
  void add_frames(const Program& program, const Fiber& fiber);
  void add_request(const Request& request);
  void add_collection(const Collection& collection);

  std::string bytes_;
  std::map<FunctionId, LiveRegisters> live_;  ///< by function
};

}  // namespace muster
