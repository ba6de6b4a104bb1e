// Charts as SVG, in the sides' colours.
#pragma once

#include <string>
#include <vector>

#include "publish/document/document.hpp"

namespace muster {

struct ChartSeries {
  std::string name;
  std::vector<double> values;  ///< at first_x, first_x + 1 and so on; an empty series is not drawn
  std::string colour;          ///< as "#rrggbb"; if it is empty, one is chosen
};

/// Each line is named at its end, so no legend is needed.
Picture line_chart(const std::string& title, const std::vector<ChartSeries>& series,
                   const std::string& x_name, int first_x = 1);

struct ChartBar {
  std::string name;
  double value = 0;  ///< not negative
  double low = 0;    ///< with `high`, an interval to mark; none if they are equal
  double high = 0;
  std::string shown;  ///< the value in words, as "31%"
};

/// Level bars. With `of_sides`, each has the colour of its side; otherwise all have one.
Picture bar_chart(const std::string& title, const std::vector<ChartBar>& bars, bool of_sides = false);

}  // namespace muster
