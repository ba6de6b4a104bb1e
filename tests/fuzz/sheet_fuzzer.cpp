// Any bytes as a sheet, and as the answer to a form.
#include "tests/fuzz/playing.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  muster::check_sheet_bytes({bytes, size});
  return 0;
}
