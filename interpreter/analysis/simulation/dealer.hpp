// Deals games out to threads, and puts their results back in order.
#pragma once

#include <algorithm>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <utility>

#include "support/platform/process.hpp"

namespace muster {

template <class Result>
class Dealer {
 public:
  /// `take` is called for one result at a time, from any thread. It gets no more once it gives false.
  Dealer(std::uint64_t games, unsigned jobs, std::function<bool(Result)> take)
      : games_(games), jobs_(jobs), take_(std::move(take)) {}

  /// Each thread calls `new_player` once. What that gives plays the game with an index, counted from 0.
  void run(const auto& new_player) {
    platform::run_on_threads(static_cast<unsigned>(std::min<std::uint64_t>(jobs_, games_)), [&] {
      try {
        auto play = new_player();
        for (auto index = deal(); index; index = deal()) hand_in(*index, play(*index));
      } catch (...) {
        const std::scoped_lock lock(mutex_);
        failure_ = std::current_exception();
        stopped_ = true;
        progress_.notify_all();
      }
    });
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  /// How far each thread may run ahead of one slow game. It bounds the results that wait.
  static constexpr std::uint64_t head_start = 256;

  std::optional<std::uint64_t> deal() {
    std::unique_lock lock(mutex_);
    progress_.wait(lock, [&] { return stopped_ || dealt_ - taken_ < head_start * jobs_; });
    if (stopped_ || dealt_ == games_) return std::nullopt;
    return dealt_++;
  }

  void hand_in(std::uint64_t index, Result result) {
    const std::scoped_lock lock(mutex_);
    waiting_.emplace(index, std::move(result));
    while (!stopped_ && !waiting_.empty() && waiting_.begin()->first == taken_) {
      stopped_ = !take_(std::move(waiting_.extract(waiting_.begin()).mapped()));
      ++taken_;
    }
    progress_.notify_all();
  }

  std::uint64_t games_;
  unsigned jobs_;
  std::function<bool(Result)> take_;
  std::mutex mutex_;
  std::condition_variable progress_;
  std::map<std::uint64_t, Result> waiting_;
  std::uint64_t dealt_ = 0;
  std::uint64_t taken_ = 0;
  bool stopped_ = false;
  std::exception_ptr failure_;
};

}  // namespace muster
