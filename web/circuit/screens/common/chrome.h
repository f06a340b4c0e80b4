#pragma once

#include "app/chrome.h"
#include "circuit/advice/advice.h"
#include "circuit/screens/circuit.h"

// What the screens of a run have in common.
namespace srps::web::circuit {

/// One of the "world/" pictures over all of `area`, sunk by `drop` pixels.
void drawWorld(Ui& ui, std::string_view world, Rect area, int drop = 0);
/// The run's world behind the whole screen.
void drawDimWorld(Circuit& mode, Ui& ui, std::uint8_t darkness = 130);

void menuButton(Circuit& mode, Ui& ui, Rect area);
/// Between bouts: the world, its music, and a bar with the menu, the title, life, gems and the way to the
/// hands. Returns the room below.
Rect runPage(Circuit& mode, Ui& ui, std::string_view title);

/// A 9-pixel mark with a figure after it, from the left of `area`. Returns its width.
int drawFigure(Ui& ui, Rect area, std::string_view mark, std::string_view figure, TextStyle style);
/// Each colour that there is any of, with its count, in as many rows as it takes.
void drawPurse(Ui& ui, Rect area, const Purse& gems);
/// With the life over it. `was` shows as a bright stretch that is being lost.
void drawLifeBar(Ui& ui, Rect area, int life, int most, int was = 0);

int heightOf(Ui& ui, const Lesson& lesson, int width);
/// Her card, if she has something to say.
void drawLesson(Ui& ui, Rect& flow, const Lesson* lesson);
/// Any lesson that is due, or else her suggestion.
void drawAdvice(Circuit& mode, Ui& ui, Rect& flow, const std::optional<Advice>& advice);

/// Of a dialog. Returns whether it has closed it.
bool closeButton(Circuit& mode, Ui& ui, Rect area);
/// To the screen of whatever comes next.
void playAndGoOn(Circuit& mode, const Action& action);

}  // namespace srps::web::circuit
