// Words that may differ from one reader to the next, because not all may know the same.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "engine/viewer.hpp"

namespace muster {

/// It can be read only as somebody. Empty words are ones that the reader is not told.
class Wording {
 public:
  struct Variant {
    std::vector<Viewer> readers;
    std::string text;
    bool operator==(const Variant&) const = default;
  };

  Wording() = default;
  /// The same for all, until `set` says otherwise.
  explicit Wording(std::string text, std::vector<Variant> variants = {})
      : usual_(std::move(text)), variants_(std::move(variants)) {}

  [[nodiscard]] const std::string& to(Viewer reader) const;

  /// Gives one reader, who has none yet, words of his own.
  void set(Viewer reader, std::string text);

  /// For storing.
  [[nodiscard]] const std::string& usual() const { return usual_; }
  [[nodiscard]] const std::vector<Variant>& variants() const { return variants_; }

  bool operator==(const Wording&) const = default;

 private:
  std::string usual_;
  std::vector<Variant> variants_;
};

}  // namespace muster
