#pragma once

#include "classic/records/scouting.h"
#include "ui/text.h"

namespace srps::web::classic {

/// The gist of the page of a rival who has been met.
void scoutingNoteRows(Ui& ui, Rect& flow, const Content& content, const ScoutPage& page);

}  // namespace srps::web::classic
