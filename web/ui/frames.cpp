#include "ui/frames.h"

#include "core/random_stream.h"

namespace srps::web {

using namespace colour;

Rect panel(Painter& paint, Rect area, Trim trim) {
  paint.fill(area.inset(1).moved(2, 2), ink0);
  paint.outline(area, ink0);
  if (trim == Trim::Alert) {
    paint.bands(area.inset(1), std::array{red1, red0});
  } else if (area.h < 40) {
    paint.bands(area.inset(1), std::array{blue1, blue0});
  } else {
    paint.bands(area.inset(1), std::array{blue2, blue1, blue1, blue1, blue0, blue0});
  }
  const bool isGold = trim == Trim::Gold;
  paint.outline(area.inset(1), isGold ? gold4 : slate5, isGold ? gold2 : slate3);
  paint.outline(area.inset(2), isGold ? gold2 : slate2, isGold ? gold1 : slate1);
  return area.inset(panelPadding.x, panelPadding.y);
}

void well(Painter& paint, Rect area, Colour rim) {
  paint.fill(area.inset(1), ink1);
  paint.outline(area, rim);
}

void slab(Painter& paint, Rect area, const Shades& hue, bool pressed) {
  if (pressed) area.cutTop(1);
  paint.outline(area, ink0);
  Rect face = area.inset(1);
  paint.fill(face, hue.dark);
  face.cutBottom(pressed ? 0 : 1);
  paint.bands(face.inset(1), std::array{pressed ? hue.shade : hue.base, hue.shade});
  paint.outline(face, pressed ? hue.dark : hue.light, hue.shade);
}

void socket(Painter& paint, Rect area, const Shades& hue) {
  paint.fill(area.inset(2), ink1);
  paint.outline(area.inset(1), hue.light, hue.base);
  paint.outline(area, ink0);
}

void gauge(Painter& paint, Rect area, int percent, const Shades& hue) {
  well(paint, area, ink0);
  Rect bar = area.inset(1);
  bar.w = bar.w * std::clamp(percent, 0, 100) / 100;
  paint.fill(bar, hue.base);
  paint.fill(bar.cutTop(1), hue.light);
  paint.fill(bar.cutBottom(1), hue.shade);
}

void backdropLayer(Painter& paint, std::string_view sprite, Rect area, int centreX) {
  const Image& image = paint.art().sprite(sprite);
  const Rect strip = area.cutBottom(std::min(area.h, image.height));
  paint.tile(sprite, strip, {centreX - image.width / 2, strip.bottom()});
}

void backdrop(Painter& paint, std::string_view sprite, Rect area, int centreX) {
  // Colours are listed in order of first use, so the first is the top-left pixel's.
  const Image& image = paint.art().sprite(sprite);
  paint.fill(area, image.colours.front());
  const Rect sky{area.x, area.y, area.w, area.h - image.height};
  RandomStream scatter(1);
  for (int left = sky.w * sky.h / 260; left > 0; --left) {
    paint.fill({sky.x + scatter.below(sky.w), sky.y + scatter.below(sky.h), 1, 1},
               scatter.pickFrom(std::array{blue3, slate1, blue5}));
  }
  backdropLayer(paint, sprite, area, centreX);
}

void dim(Painter& paint, Rect area, std::uint8_t alpha) { paint.fill(area, ink0.withAlpha(alpha)); }

}  // namespace srps::web
