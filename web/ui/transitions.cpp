#include "ui/transitions.h"

#include <cmath>

namespace srps::web {
namespace {

constexpr int length = 360;

void wipe(Painter& paint, Rect canvas, int elapsed) {
  constexpr int step = 8;
  const int edge = (canvas.w + canvas.h / 2) * elapsed / length;
  for (int y = 0; y < canvas.h; y += step) {
    const int x = edge - y / 2;
    paint.checker({x - step, y, step, step}, colour::ink0);
    paint.fill({x, y, canvas.w - x, step}, colour::ink0);
  }
}

void iris(Painter& paint, Rect canvas, int elapsed) {
  const Point centre = canvas.centre();
  const double radius = std::hypot(centre.x, centre.y) * elapsed / length;
  for (int y = 0; y < canvas.h; ++y) {
    const double dy = y - centre.y;
    const auto half = static_cast<int>(std::sqrt(std::max(radius * radius - dy * dy, 0.0)));
    paint.fill({0, y, centre.x - half, 1}, colour::ink0);
    paint.fill({centre.x + half, y, canvas.w, 1}, colour::ink0);
  }
}

void checkerboard(Painter& paint, Rect canvas, int elapsed) {
  constexpr int square = 24;
  const int opened = 2 * square * elapsed / length;
  for (int y = 0; y < canvas.h; y += square) {
    for (int x = 0; x < canvas.w; x += square) {
      const int gone = std::clamp(opened - (x + y) / square % 2 * square, 0, square);
      paint.fill({x + gone, y, square - gone, square}, colour::ink0);
    }
  }
}

}  // namespace

void drawTransition(Ui& ui, Transition transition, double start) {
  const int elapsed = ui.clock().elapsed(start, length);
  if (elapsed < length)
    std::array{wipe, iris, checkerboard}[static_cast<std::size_t>(transition)](ui.paint(), ui.paint().clip(),
                                                                               elapsed);
}

}  // namespace srps::web
