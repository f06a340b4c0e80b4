#pragma once

#include "circuit/ringside/bout/frame.h"
#include "friend/screens/match/sitting.h"

// The screens of a match that are the same on one device and by link.
namespace srps::web::versus {

/// The world, and a bar with the menu and a title. Returns the room below.
Rect matchPage(Sitting& sitting, Ui& ui, std::string_view title);
/// As rows of a card.
void noteRows(Ui& ui, Rect& flow, const std::vector<Note>& notes);

/// `notes` are what the kind of match has to say.
void drawDraft(Sitting& sitting, Ui& ui, const std::vector<Note>& notes);

/// A taunt, or else the most pressing thing to know of the bout.
std::optional<Note> newsOf(const Sitting& sitting);
/// The hands as both sides know them.
Standoff openStandoff(const Sitting& sitting);
/// The viewer's Show or Gut Check.
void drawChoice(Sitting& sitting, Ui& ui, Choosing& choosing, std::vector<Note> notes);

/// Returns whether the players have moved on.
bool drawBetweenBouts(Sitting& sitting, Ui& ui);
void drawEnding(Sitting& sitting, Ui& ui);

}  // namespace srps::web::versus
