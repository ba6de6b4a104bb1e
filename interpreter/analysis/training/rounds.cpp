#include "analysis/training/rounds.hpp"

#include <algorithm>
#include <exception>
#include <mutex>

#include "support/platform/process.hpp"

namespace muster::learning {

std::vector<Episode> play_round(const Engine& prepared, const Features& features,
                                std::span<const Fixture> fixtures, unsigned jobs,
                                const std::function<bool()>& after_game) {
  std::vector<Episode> episodes(fixtures.size());
  std::mutex mutex;
  std::size_t dealt = 0;
  bool is_stopped = false;
  std::exception_ptr failure;
  platform::run_on_threads(static_cast<unsigned>(std::min<std::size_t>(jobs, fixtures.size())), [&] {
    try {
      Classroom classroom(prepared, features);
      std::unique_lock lock(mutex);
      while (!is_stopped && dealt < fixtures.size()) {
        const std::size_t index = dealt++;
        lock.unlock();
        episodes[index] = classroom.play(fixtures[index].players, fixtures[index].seed);
        lock.lock();
        if (!after_game()) is_stopped = true;
      }
    } catch (...) {
      const std::scoped_lock lock(mutex);
      failure = std::current_exception();
      is_stopped = true;
    }
  });
  if (failure) std::rethrow_exception(failure);
  episodes.resize(dealt);
  return episodes;
}

}  // namespace muster::learning
