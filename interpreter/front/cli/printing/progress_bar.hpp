// A line that shows how far some long work has got. It is drawn only on a terminal.
#pragma once

#include <chrono>
#include <string>

namespace muster {

class ProgressBar {
 public:
  ProgressBar();
  ~ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  /// `done` is above 0, and at most 1. When it goes back, new work has begun.
  void show(double done, const std::string& label);
  /// Whether it is time to call `show` again.
  [[nodiscard]] bool is_due() const;

 private:
  std::chrono::duration<double> began_;
  std::chrono::duration<double> drawn_;
  double done_ = 0;
};

}  // namespace muster
