#pragma once

#include <span>

#include "ui/text.h"

// Effects that make a moment look its size. A `percent` is how far through its time an effect is, so each is
// still, and none flashes or shakes, when animations take no time.
namespace srps::web {

/// Rises from 0 to `height` and falls back.
constexpr int arc(int percent, int height) { return percent * (100 - percent) * height / 2500; }

/// How far `percent` has come between two of its marks, from 0 to 100.
constexpr int between(int percent, int from, int to) {
  return std::clamp((percent - from) * 100 / (to - from), 0, 100);
}

/// What is left of a `distance` that is covered fast at first and slowly at the end.
constexpr int stillToGo(int percent, int distance) {
  return distance * (100 - percent) * (100 - percent) / 10000;
}

/// A jolt that dies away, to add to whatever is drawn.
Point shake(int percent, int strength);

/// One flash that fades in steps.
void drawFlash(Painter& paint, Rect area, int percent, Colour colour = colour::slate5);

/// Darkens `area` but for a cone of light from its top down to each of the `pools`.
void drawSpotlights(Painter& paint, Rect area, std::span<const Rect> pools, std::uint8_t darkness = 165);

/// Two colours with speed lines, meeting along a slanted seam through `middle`.
void drawClash(Ui& ui, Rect area, Point middle, const Shades& left, const Shades& right);

/// Beams that turn about `centre`.
void drawRays(Ui& ui, Rect area, Point centre, Colour colour);

/// `density` is in pieces to 10,000 pixels.
void drawConfetti(Ui& ui, Rect area, int density);
void drawFireworks(Ui& ui, Rect sky, int rockets);
/// Cameras going off in a crowd.
void drawFlashbulbs(Ui& ui, Rect crowd, int count);

struct Banner {
  std::string headline;
  std::string detail{};
  Shades hue = shades::red;
  Colour lettering = ink::gold;
};

int heightOf(const Banner& banner);
/// A band across `area`, at its top, whose words sweep in.
void drawBanner(Ui& ui, Rect area, const Banner& banner, int percent = 100);

/// A word on a badge, which drops onto `centre`. It keeps within `room`.
void drawStamp(Ui& ui, Rect room, Point centre, std::string_view word, const Shades& hue, int percent = 100);

}  // namespace srps::web
