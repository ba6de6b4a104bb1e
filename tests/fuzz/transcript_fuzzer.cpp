// Any bytes as a transcript.
#include "tests/fuzz/playing.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  muster::check_transcript_bytes({bytes, size});
  return 0;
}
