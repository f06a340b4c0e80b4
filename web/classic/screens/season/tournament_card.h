#pragma once

#include "classic/screens/classic.h"
#include "ui/cards.h"

namespace srps::web::classic {

/// The player's matches in the tournament that has just ended, and who won it.
Card tournamentCard(Ui& ui, const CareerView& career);

}  // namespace srps::web::classic
