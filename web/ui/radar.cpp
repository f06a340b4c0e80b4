#include "ui/radar.h"

#include "ui/text.h"

namespace srps::web {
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

void outline(Painter& paint, const Hexagon& corners, Colour colour) {
  for (std::size_t i = 0; i < corners.size(); ++i)
    paint.line(corners[i], corners[(i + 1) % corners.size()], colour);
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

void drawRadar(Ui& ui, Rect area, const Radar& radar) {
  const bool isLabelled = area.h >= 64;
  int widest = 0;
  for (const std::string& name : radar.names) widest = std::max(widest, textWidth(ui, Font::Small, name));
  const int radius = std::min(area.h / 2 - (isLabelled ? 11 : 1), area.w / 2 - (isLabelled ? widest : 0));
  const Point centre = area.centre();
  const Hexagon rim = regular(centre, radius);
  const auto shapeOf = [&](std::array<int, 6> percents) {
    for (int& each : percents) each = each > 0 ? 2 + (radius - 2) * each / 100 : 1;
    return hexagon(centre, percents);
  };

  Painter& paint = ui.paint();
  fill(paint, rim, colour::ink1);
  for (const Point corner : rim) paint.line(centre, corner, colour::blue1);
  if (isLabelled) outline(paint, regular(centre, radius / 2), colour::blue1);
  outline(paint, rim, colour::blue4);
  fill(paint, shapeOf(radar.percents), colour::gold1);
  outline(paint, shapeOf(radar.percents), colour::gold3);
  if (radar.proposed) outline(paint, shapeOf(*radar.proposed), colour::green4);
  if (!isLabelled) return;

  for (std::size_t axis = 0; axis < rim.size(); ++axis) {
    const Point corner = rim[axis];
    const int side = directions[axis].x;
    Rect place{corner.x - widest / 2, corner.y + (corner.y < centre.y ? -11 : 1), widest, 10};
    if (side != 0) place = {side > 0 ? corner.x + 3 : corner.x - 2 - widest, corner.y - 5, widest, 10};
    const Align sideways = side > 0 ? Align::Left : Align::Right;
    const std::string& name = radar.names[axis];
    ui.mirror(tr("{axis} {percent}%.", {{"axis", name}, {"percent", radar.percents[axis]}}), place);
    label(ui, place, name,
          {.font = Font::Small,
           .colour = ink::quiet,
           .align = side == 0 ? Align::Centre : sideways,
           .spoken = false});
  }
}

}  // namespace srps::web
