#include "front/cli/printing/progress_bar.hpp"

#include <fmt/core.h>

#include <utility>

#include "front/cli/printing/output.hpp"
#include "support/platform/process.hpp"

namespace muster {

ProgressBar::ProgressBar() : began_(platform::steady_time()), drawn_(began_) {}

ProgressBar::~ProgressBar() { print_progress(""); }

bool ProgressBar::is_due() const {
  return platform::steady_time() - drawn_ >= std::chrono::milliseconds(100);
}

void ProgressBar::show(double done, const std::string& label) {
  constexpr int width = 30;
  if (std::exchange(done_, done) > done) began_ = drawn_;
  drawn_ = platform::steady_time();
  print_progress(fmt::format("[{:<{}}] {}, {:.0f} s left",
                             std::string(static_cast<std::size_t>(width * done), '#'), width, label,
                             (drawn_ - began_).count() * (1 - done) / done));
}

}  // namespace muster
