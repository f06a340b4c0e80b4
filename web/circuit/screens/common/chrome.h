#pragma once

#include "circuit/advice/advice.h"
#include "circuit/ringside/common/chrome.h"
#include "circuit/screens/circuit.h"

// What the screens of a run have in common.
namespace srps::web::circuit {

/// Between bouts: the world, its music, and a bar with the menu, the title, life, gems and the way to the
/// hands. Returns the room below.
Rect runPage(Circuit& mode, Ui& ui, std::string_view title);

/// Each colour that there is any of, with its count, in as many rows as it takes.
void drawPurse(Ui& ui, Rect area, const Purse& gems);

int heightOf(Ui& ui, const Lesson& lesson, int width);
/// Her card, if she has something to say.
void drawLesson(Ui& ui, Rect& flow, const Lesson* lesson);
/// Any lesson that is due, or else her suggestion.
void drawAdvice(Circuit& mode, Ui& ui, Rect& flow, const std::optional<Advice>& advice);

/// To the screen of whatever comes next.
void playAndGoOn(Circuit& mode, const Action& action);

}  // namespace srps::web::circuit
