#include "engine/words/wording.hpp"

#include <algorithm>

namespace muster {

const std::string& Wording::to(Viewer reader) const {
  for (const Variant& variant : variants_) {
    if (std::find(variant.readers.begin(), variant.readers.end(), reader) != variant.readers.end())
      return variant.text;
  }
  return usual_;
}

void Wording::set(Viewer reader, std::string text) {
  if (text == usual_) return;
  auto same = std::find_if(variants_.begin(), variants_.end(),
                           [&](const Variant& variant) { return variant.text == text; });
  if (same == variants_.end()) same = variants_.insert(same, {.text = std::move(text)});
  same->readers.push_back(reader);
}

}  // namespace muster
