#include "classic/screens/training/radar.h"

#include "classic/screens/common/words.h"
#include "core/text.h"
#include "ui/text.h"

namespace srps::web::classic {
namespace {

using Hexagon = std::array<Point, 6>;

/// Clockwise from the top, in thousandths.
constexpr Hexagon directions{{{0, -1000}, {866, -500}, {866, 500}, {0, 1000}, {-866, 500}, {-866, -500}}};

Hexagon hexagon(Point centre, const std::array<int, 6>& radii) {
  Hexagon corners;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    corners[i] = {centre.x + directions[i].x * radii[i] / 1000, centre.y + directions[i].y * radii[i] / 1000};
  }
  return corners;
}

Hexagon regular(Point centre, int radius) {
  return hexagon(centre, {radius, radius, radius, radius, radius, radius});
}

void line(Painter& paint, Point from, Point to, Colour colour) {
  const int steps = std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1});
  const auto along = [&](int start, int end, int step) {
    return (2 * (start * (steps - step) + end * step) + steps) / (2 * steps);
  };
  for (int step = 0; step <= steps; ++step)
    paint.fill({along(from.x, to.x, step), along(from.y, to.y, step), 1, 1}, colour);
}

void outline(Painter& paint, const Hexagon& corners, Colour colour) {
  for (std::size_t i = 0; i < corners.size(); ++i)
    line(paint, corners[i], corners[(i + 1) % corners.size()], colour);
}

void fill(Painter& paint, const Hexagon& corners, Colour colour) {
  for (int y = std::ranges::min(corners, {}, &Point::y).y; y < std::ranges::max(corners, {}, &Point::y).y;
       ++y) {
    std::vector<int> crossings;
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const Point a = corners[i];
      const Point b = corners[(i + 1) % corners.size()];
      if ((a.y <= y) != (b.y <= y)) crossings.push_back(a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y));
    }
    std::ranges::sort(crossings);
    for (std::size_t i = 0; i + 1 < crossings.size(); i += 2)
      paint.fill({crossings[i], y, crossings[i + 1] - crossings[i] + 1, 1}, colour);
  }
}

}  // namespace

void drawRadar(Ui& ui, Rect area, const Per<Axis, int>& percents) {
  const bool isLabelled = area.h >= 64;
  int widest = 0;
  for (const Axis axis : every<Axis>())
    widest = std::max(widest, textWidth(ui, Font::Small, tr(axisName(axis))));
  const int radius = std::min(area.h / 2 - (isLabelled ? 11 : 1), area.w / 2 - (isLabelled ? widest : 0));
  const Point centre = area.centre();
  const Hexagon rim = regular(centre, radius);
  std::array<int, 6> radii{};
  std::ranges::transform(percents.values, radii.begin(),
                         [&](int percent) { return percent > 0 ? 2 + (radius - 2) * percent / 100 : 1; });

  Painter& paint = ui.paint();
  fill(paint, rim, colour::ink1);
  for (const Point corner : rim) line(paint, centre, corner, colour::blue1);
  if (isLabelled) outline(paint, regular(centre, radius / 2), colour::blue1);
  outline(paint, rim, colour::blue4);
  fill(paint, hexagon(centre, radii), colour::gold1);
  outline(paint, hexagon(centre, radii), colour::gold3);
  if (!isLabelled) return;

  for (const Axis axis : every<Axis>()) {
    const Point corner = rim[static_cast<std::size_t>(axis)];
    const int side = directions[static_cast<std::size_t>(axis)].x;
    Rect place{corner.x - widest / 2, corner.y + (corner.y < centre.y ? -11 : 1), widest, 10};
    if (side != 0) place = {side > 0 ? corner.x + 3 : corner.x - 2 - widest, corner.y - 5, widest, 10};
    const Align sideways = side > 0 ? Align::Left : Align::Right;
    const std::string name = tr(axisName(axis));
    ui.mirror(tr("{axis} {percent}%.", {{"axis", name}, {"percent", percents[axis]}}), place);
    label(ui, place, name,
          {.font = Font::Small,
           .colour = ink::quiet,
           .align = side == 0 ? Align::Centre : sideways,
           .spoken = false});
  }
}

}  // namespace srps::web::classic
