#pragma once

#include "app/app.h"
#include "ui/buttons.h"
#include "ui/cards.h"

// What goes round a screen's content: backdrop, title bar, footer and dialog box.
namespace srps::web {

inline constexpr int pageMargin = 4;

void drawMenuBackdrop(Ui& ui);
/// Draws the menu backdrop, and returns as much of the top of the screen as that picture can fill.
Rect sceneryArea(Ui& ui, std::string_view sprite);

/// Cuts a bar off the top of `screen`, and returns the room in it.
Rect cutBar(Ui& ui, Rect& screen);
/// A title bar with a back button. Returns the room below it.
Rect pageWithBack(App& app, Ui& ui, std::string_view title, Flow backFlow = Flow::Next);

void settingsButton(App& app, Ui& ui, Rect area);

/// Cuts a row for buttons off the bottom of `body`.
Rect footerOf(Ui& ui, Rect& body);
/// The usual footer: one button that moves the game on.
bool continueButton(Ui& ui, Rect& body, const std::string& text = tr("Continue"));

/// Darkens the screen and shows a scrolling card over it, with a row of buttons beneath. Returns that row.
Rect dialogBox(Ui& ui, const Card& card, int width = 230);

}  // namespace srps::web
