// What the fuzzers insist on, besides no crash, hang or exception.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>

#include "support/text.hpp"

/// libFuzzer calls this with each input.
#define MUSTER_FUZZER(text)                                                    \
  static void fuzz(std::string_view);                                          \
  extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) { \
    fuzz({bytes, size});                                                       \
    return 0;                                                                  \
  }                                                                            \
  static void fuzz(std::string_view text)  // NOLINT(bugprone-macro-parentheses)

namespace muster {

inline void insist(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "broken promise: %s\n", promise);
  std::abort();
}

inline void insist_safe(const std::string& shown) {
  insist(shown == terminal_safe(shown), "what is shown is safe for a terminal");
}

}  // namespace muster
