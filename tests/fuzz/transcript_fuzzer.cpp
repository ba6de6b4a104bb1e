// Any bytes as a transcript.
#include "tests/fuzz/playing.hpp"

MUSTER_FUZZER(text) { muster::check_transcript_bytes(text); }
