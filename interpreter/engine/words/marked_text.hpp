// Text that remembers where it names things that may be hidden, so that each reader can be given his own
// name for them, or nothing.
#pragma once

#include <string>
#include <vector>

#include "engine/words/wording.hpp"

namespace muster {

struct Mention {
  Word thing = none;
  /// As things stood when the text was made. It serves if the thing is gone before the text is told.
  Wording name;
};

struct MarkedText {
  /// Stands for the next of the mentions. No file or typed line can hold it.
  static constexpr char mark = '\0';

  std::string text;
  std::vector<Mention> mentions;

  MarkedText& operator+=(const MarkedText& more) {
    text += more.text;
    mentions.insert(mentions.end(), more.mentions.begin(), more.mentions.end());
    return *this;
  }
  friend MarkedText operator+(MarkedText first, const MarkedText& second) { return first += second; }
};

}  // namespace muster
