#pragma once

#include "classic/screens/classic.h"
#include "ui/cards.h"

namespace srps::web::classic {

/// Adds this season's goal, if it has one: what Jessie asks, how far it has come, and what it pays.
void addGoalCard(Classic& mode, Ui& ui, std::vector<Card>& cards);

}  // namespace srps::web::classic
