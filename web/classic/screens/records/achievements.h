#pragma once

#include "classic/screens/game.h"
#include "ui/cards.h"

namespace srps::web {

/// The signed-in account's: those earned, then those to come.
std::vector<Card> achievementCards(const Game& game, Ui& ui);

/// If the latest action earned any.
void addJustEarnedCard(const Game& game, Ui& ui, std::vector<Card>& cards);

}  // namespace srps::web
