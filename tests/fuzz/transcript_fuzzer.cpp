// Any bytes as a transcript. One that replays without a refusal must give one that replays the same.
#include "game/transcript.hpp"
#include "tests/fuzz/fuzzing.hpp"
#include "tests/support/outposts.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* bytes,
                                      std::size_t size) {  // NOLINT(readability-identifier-naming)
  using namespace muster;
  const std::string text = decode_text({bytes, size});
  // These would have it read whatever files the bytes name.
  if (text.find("with") != std::string::npos || text.find("\n|") != std::string::npos) return 0;
  // Decrees add to the rules, so each input gets its own.
  const ReplayOptions options{.rules = text.find("decrees") == std::string::npos
                                           ? outposts()
                                           : compile_rules(outposts()->rules().bundle)};
  Replay first;
  try {
    first = replay_text(text, "fuzz.transcript", options);
  } catch (const GameError&) {
    return 0;
  }
  if (first.error.empty())
    insist(replay_text(first.transcript, "fuzz.transcript", options).same(), "an updated transcript replays");
  return 0;
}
