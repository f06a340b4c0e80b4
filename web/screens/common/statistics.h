#pragma once

#include "screens/game.h"
#include "ui/cards.h"

namespace srps::web {

/// Each throw's count, share and win rate. The cards refer to their arguments.
Card throwMixCard(Ui& ui, const CareerView& career, std::string title, const ThrowStats& throws);

Card careerTotalsCard(Ui& ui, const CareerView& career);

/// "12-7 (63%)"
std::string recordLine(const Tally& tally);

}  // namespace srps::web
