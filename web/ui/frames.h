#pragma once

#include <cstdint>

#include "gfx/painter.h"

// The boxes that everything sits in.
namespace srps::web {

enum class Trim : std::uint8_t { Plain, Gold, Alert };

inline constexpr Point panelPadding{8, 7};

/// A banded menu box with a bevelled border and a hard shadow. Returns the room inside it.
Rect panel(Painter& paint, Rect area, Trim trim = Trim::Plain);

/// A dark recess within a panel.
void well(Painter& paint, Rect area, Colour rim = colour::blue2);

/// Four steps of one hue.
struct Shades {
  Colour dark;
  Colour shade;
  Colour base;
  Colour light;
};

namespace shades {
inline constexpr Shades blue{colour::blue0, colour::blue2, colour::blue3, colour::blue5};
inline constexpr Shades gold{colour::gold0, colour::gold2, colour::gold3, colour::gold4};
inline constexpr Shades red{colour::red0, colour::red1, colour::red2, colour::red3};
inline constexpr Shades green{colour::green0, colour::green1, colour::green2, colour::green4};
inline constexpr Shades cyan{colour::blue0, colour::cyan0, colour::cyan1, colour::cyan3};
inline constexpr Shades violet{colour::violet0, colour::violet1, colour::violet2, colour::violet4};
inline constexpr Shades night{colour::ink0, colour::blue0, colour::blue1, colour::blue2};
inline constexpr Shades grey{colour::ink1, colour::ink2, colour::slate0, colour::slate1};
}  // namespace shades

/// The raised face of a button or a badge.
void slab(Painter& paint, Rect area, const Shades& hue, bool pressed = false);

/// A button or a node whose face is dark, for an icon to stand on.
void socket(Painter& paint, Rect area, const Shades& hue);

/// A bar that is `percent` full.
void gauge(Painter& paint, Rect area, int percent, const Shades& hue);

/// Fills `area` with a backdrop that stands on its bottom edge, centred on `centreX` and repeated sideways.
void backdropLayer(Painter& paint, std::string_view sprite, Rect area, int centreX);

/// As backdropLayer, for an opaque picture, whose top colour carries on above it as a starry sky.
void backdrop(Painter& paint, std::string_view sprite, Rect area, int centreX);

void dim(Painter& paint, Rect area, std::uint8_t alpha = 160);

}  // namespace srps::web
