#pragma once

#include "classic/screens/classic.h"
#include "ui/cards.h"

namespace srps::web::classic {

/// The signed-in account's: those earned, then those to come.
std::vector<Card> achievementCards(const Classic& mode, Ui& ui);

/// If the latest action earned any.
void addJustEarnedCard(const Classic& mode, Ui& ui, std::vector<Card>& cards);

}  // namespace srps::web::classic
