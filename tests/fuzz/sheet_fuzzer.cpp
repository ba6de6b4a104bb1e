// Any bytes as a sheet, and as the answer to a form.
#include "tests/fuzz/playing.hpp"

MUSTER_FUZZER(text) { muster::check_sheet_bytes(text); }
