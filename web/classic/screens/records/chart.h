#pragma once

#include "classic/career/view.h"
#include "ui/text.h"

namespace srps::web::classic {

struct Chart {
  std::string name;
  std::vector<int> values;  ///< at the start of the career, and after each season so far
  int seasons = 0;          ///< across the whole width
  bool lowIsBetter = false;
  Colour colour = ink::gold;
  int marked = 0;  ///< a season, from 1
};

/// A line with a dot for each season, the best value at the top.
void drawChart(Ui& ui, Rect area, const Chart& chart);

Chart eloChart(const CareerView& career, int marked = 0);
Chart rankChart(const CareerView& career, int marked = 0);

}  // namespace srps::web::classic
