#pragma once

#include "classic/records/scouting.h"
#include "ui/ui.h"

namespace srps::web::classic {

inline constexpr int scoutingNotesHeight = 42;

/// The gist of a page, in a panel.
void drawScoutingNotes(Ui& ui, Rect area, const Content& content, const ScoutPage& page);

}  // namespace srps::web::classic
