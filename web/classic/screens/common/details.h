#pragma once

#include "classic/screens/classic.h"
#include "ui/tableau.h"

// Pages that open as a scene, and the tables that they keep a tap away.
namespace srps::web::classic {

/// Cuts the bar with the title and the menu off the screen, and returns all that is below it.
Rect scenePage(Classic& mode, Ui& ui, std::string_view title);

/// It is given the room under the title bar.
using DrawDetails = void (*)(Classic& mode, Ui& ui, Rect body);

/// A button to the details, and the way forward. Returns whether that was taken.
bool drawSceneFooter(Classic& mode, Ui& ui, Rect footer, DrawDetails details,
                     const Control& onward = {.id = "continue", .label = tr("Continue"), .flow = Flow::Next});

}  // namespace srps::web::classic
