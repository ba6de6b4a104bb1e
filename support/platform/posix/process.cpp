#include "support/platform/process.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <random>
#include <thread>
#include <vector>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace muster::platform {
namespace {

std::atomic<bool> interrupted;

void note_interruption(int /*signal*/) {
  interrupted = true;
  (void)std::signal(SIGINT, SIG_DFL);
}

/// Compiling large rules touches thousands of new pages, and each would be a fault for the kernel to serve.
void use_huge_pages() {
#if defined(__GLIBC__) && defined(MADV_HUGEPAGE)
  constexpr std::size_t huge_page = 2U << 20U;
  constexpr std::size_t first_heap = 12 * huge_page;
  // So that it comes from the heap, and stays there. Another allocator, such as a sanitizer's, refuses.
  if (mallopt(M_MMAP_THRESHOLD, first_heap + 2 * huge_page) != 1 ||
      mallopt(M_TRIM_THRESHOLD, 2 * first_heap) != 1)
    return;
  mallopt(M_TOP_PAD, 2 * huge_page);  // or another thread's heap grows by a system call for every page
  void* heap = std::aligned_alloc(huge_page, first_heap);
  if (heap != nullptr) madvise(heap, first_heap, MADV_HUGEPAGE);
  std::free(heap);
#endif
}

}  // namespace

void prepare_process() {
  (void)std::signal(SIGXFSZ, SIG_IGN);
  use_huge_pages();
}

void survive_closed_pipes() { (void)std::signal(SIGPIPE, SIG_IGN); }

std::string environment_variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::filesystem::path executable_path() {
  std::error_code ignored;
  return std::filesystem::read_symlink("/proc/self/exe", ignored);
}

std::uint64_t random_number() {
  std::random_device source;
  return std::uint64_t{source()} << 32U | source();
}

std::chrono::duration<double> steady_time() { return std::chrono::steady_clock::now().time_since_epoch(); }

unsigned core_count() { return std::max(1U, std::thread::hardware_concurrency()); }

void run_on_threads(unsigned count, const std::function<void()>& work) {
  std::vector<std::jthread> others;
  for (unsigned started = 1; started < count; ++started) others.emplace_back(work);
  work();
}

struct Worker::Thread {
  std::atomic<bool> is_busy = false;
  std::thread running;
};

Worker::Worker() : thread_(std::make_unique<Thread>()) {}

Worker::~Worker() {
  if (thread_->running.joinable()) thread_->running.join();
}

bool Worker::is_busy() const { return thread_->is_busy; }

void Worker::start(std::function<void()> work) {
  if (thread_->running.joinable()) thread_->running.join();
  thread_->is_busy = true;
  thread_->running = std::thread([this, work = std::move(work)] {
    work();
    thread_->is_busy = false;
  });
}

Interruptible::Interruptible() {
  interrupted = false;
  before_ = std::signal(SIGINT, note_interruption);
}

Interruptible::~Interruptible() { (void)std::signal(SIGINT, before_); }

bool Interruptible::was_interrupted() const { return interrupted; }

}  // namespace muster::platform
