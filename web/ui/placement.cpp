#include "ui/placement.h"

#include <climits>

namespace srps::web {
namespace {

int hiddenBy(Rect box, std::span<const Rect> targets) {
  int pixels = 0;
  for (const Rect target : targets) {
    const Rect overlap = target.clippedTo(box);
    if (!overlap.isEmpty()) pixels += overlap.w * overlap.h;
  }
  return pixels;
}

}  // namespace

Rect placeClearOf(std::span<const Rect> targets, Rect room, std::span<const Point> sizes) {
  Rect best;
  int least = INT_MAX;
  for (const Point size : sizes) {
    for (int y = std::max(room.bottom() - size.y, room.y); y >= room.y; --y) {
      for (const int x : {room.centre().x - size.x / 2, room.right() - size.x, room.x}) {
        const Rect box{x, y, size.x, size.y};
        const int hidden = hiddenBy(box, targets);
        if (hidden == 0) return box;
        if (hidden < least) best = box;
        least = std::min(least, hidden);
      }
    }
  }
  return best;
}

}  // namespace srps::web
