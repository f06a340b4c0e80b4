#pragma once

#include "classic/career/view.h"
#include "classic/records/scouting.h"
#include "ui/text.h"

namespace srps::web::classic {

/// The gist of the page of a rival who has been met.
void scoutingNoteRows(Ui& ui, Rect& flow, const Content& content, const ScoutPage& page);

/// Says so if the rival is a champion or the nemesis.
void roleRow(Ui& ui, Rect& flow, const CareerView& career, CompetitorId rival);

}  // namespace srps::web::classic
