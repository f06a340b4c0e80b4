#include "classic/screens/records/chart.h"

#include "core/lists.h"
#include "core/text.h"
#include "ui/frames.h"

namespace srps::web::classic {
namespace {

/// `to` is right of `from`.
void drawLine(Painter& paint, Point from, Point to, Colour colour) {
  const auto heightAt = [&](int x) { return from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x); };
  for (int x = from.x; x < to.x; ++x)
    paint.fill(
        {x, std::min(heightAt(x), heightAt(x + 1)), 1, std::max(std::abs(heightAt(x + 1) - heightAt(x)), 1)},
        colour);
}

}  // namespace

Chart eloChart(const CareerView& career, int marked) {
  Chart chart{tr("Elo"), {career.firstElo()}, career.seasons(), false, ink::gold, marked};
  for (const SeasonResult& season : career.honours().seasons) chart.values.push_back(season.elo.after);
  return chart;
}

Chart rankChart(const CareerView& career, int marked) {
  Chart chart{tr("Rank"), {career.firstRank()}, career.seasons(), true, colour::cyan3, marked};
  for (const SeasonResult& season : career.honours().seasons) chart.values.push_back(season.rank);
  return chart;
}

void drawChart(Ui& ui, Rect area, const Chart& chart) {
  std::string spoken = tr("{chart} at the start, and by season:", {{"chart", chart.name}});
  for (const int value : chart.values) spoken += concat(" ", value);
  ui.mirror(spoken, area);
  Rect axis = area.cutLeft(28, 2);
  well(ui.paint(), area);
  const auto caption = [&](Rect place, const std::string& text, Colour colour) {
    label(ui, place, text, {.font = Font::Small, .colour = colour, .align = Align::Right, .spoken = false});
  };
  caption(axis, chart.name, chart.colour);

  const auto [least, most] = std::ranges::minmax(chart.values);
  caption(axis.cutTop(10), concat(chart.lowIsBetter ? least : most), ink::quiet);
  caption(axis.cutBottom(10), concat(chart.lowIsBetter ? most : least), ink::quiet);

  const Rect plot = area.inset(2, 5);
  const auto pointOf = [&](int index) {
    const int belowBest = chart.lowIsBetter ? chart.values[index] - least : most - chart.values[index];
    return Point{plot.x + 1 + index * (plot.w - 3) / chart.seasons,
                 plot.y + belowBest * (plot.h - 1) / std::max(most - least, 1)};
  };
  if (chart.marked > 0)
    ui.paint().fill(area.inset(2, 1).column(chart.marked - 1, chart.seasons), colour::blue1);
  for (int index = 0; index < sizeOf(chart.values); ++index) {
    const Point at = pointOf(index);
    if (index + 1 < sizeOf(chart.values)) drawLine(ui.paint(), at, pointOf(index + 1), chart.colour);
    ui.paint().fill({at.x - 1, at.y - 1, 3, 3}, ink::plain);
  }
}

}  // namespace srps::web::classic
