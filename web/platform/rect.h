#pragma once

#include <algorithm>

namespace srps::web {

struct Point {
  int x = 0;
  int y = 0;
};

/// In canvas pixels. Layouts are made by cutting pieces off one: each `cut` shrinks it and returns the piece.
struct Rect {
  int x = 0;
  int y = 0;
  int w = 0;
  int h = 0;

  int right() const { return x + w; }
  int bottom() const { return y + h; }
  Point centre() const { return {x + w / 2, y + h / 2}; }
  bool isEmpty() const { return w <= 0 || h <= 0; }
  bool contains(Point point) const {
    return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
  }

  Rect moved(int dx, int dy) const { return {x + dx, y + dy, w, h}; }
  Rect inset(int dx, int dy) const { return {x + dx, y + dy, w - 2 * dx, h - 2 * dy}; }
  Rect inset(int all) const { return inset(all, all); }
  Rect centred(int width, int height) const {
    return {x + (w - width) / 2, y + (h - height) / 2, width, height};
  }
  Rect atMostWide(int width) const { return centred(std::min(w, width), h); }

  Rect clippedTo(const Rect& other) const {
    const int left = std::max(x, other.x);
    const int top = std::max(y, other.y);
    return {left, top, std::min(right(), other.right()) - left, std::min(bottom(), other.bottom()) - top};
  }

  /// One of `count` equal columns.
  Rect column(int index, int count, int gap = 0) const {
    const int left = x + (w + gap) * index / count;
    return {left, y, x + (w + gap) * (index + 1) / count - gap - left, h};
  }

  Rect cutTop(int height, int gap = 0) {
    const Rect piece{x, y, w, height};
    y += height + gap;
    h -= height + gap;
    return piece;
  }

  Rect cutBottom(int height, int gap = 0) {
    h -= height + gap;
    return {x, bottom() + gap, w, height};
  }

  Rect cutLeft(int width, int gap = 0) {
    const Rect piece{x, y, width, h};
    x += width + gap;
    w -= width + gap;
    return piece;
  }

  Rect cutRight(int width, int gap = 0) {
    w -= width + gap;
    return {right() + gap, y, width, h};
  }

  bool operator==(const Rect&) const = default;
};

}  // namespace srps::web
