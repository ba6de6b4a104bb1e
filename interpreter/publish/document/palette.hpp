// How sides are told apart. The colours are Okabe and Ito's and Paul Tol's, which were chosen for
// colour-blind readers, and colour is never the only sign: each side has its initials too and, where
// there are many, a hatching.
#pragma once

#include <string>
#include <vector>

namespace muster {

struct SideStyle {
  std::string colour;
  std::string tint;  ///< pale enough to write on
  std::string ink;   ///< to write on `colour`
  std::string initials;
  int hatching = 0;  ///< 0 for none
};

inline constexpr int hatching_count = 5;

/// One for each name. A side that is named after a colour gets that colour.
std::vector<SideStyle> liveries_of(const std::vector<std::string>& sides);

/// For what nobody owns.
SideStyle plain_livery();

}  // namespace muster
