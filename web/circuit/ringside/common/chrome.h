#pragma once

#include "app/chrome.h"
#include "circuit/ringside/ringside.h"

// What goes round a bout or the hands.
namespace srps::web::circuit {

/// One of the "world/" pictures over all of `area`, sunk by `drop` pixels.
void drawWorld(Ui& ui, std::string_view world, Rect area, int drop = 0);
/// The world behind the whole screen.
void drawDimWorld(const Ringside& mode, Ui& ui, std::uint8_t darkness = 130);

void menuButton(Ringside& mode, Ui& ui, Rect area);
/// Of a dialog. Returns whether it has closed it.
bool closeButton(const Ringside& mode, Ui& ui, Rect area);

/// A 9-pixel mark with a figure after it, from the left of `area`. Returns its width.
int drawFigure(Ui& ui, Rect area, std::string_view mark, std::string_view figure, TextStyle style);
/// With the life over it. `was` shows as a bright stretch that is being lost.
void drawLifeBar(Ui& ui, Rect area, int life, int most, int was = 0);

}  // namespace srps::web::circuit
