#pragma once

#include "classic/screens/classic.h"
#include "ui/cards.h"

namespace srps::web::classic {

/// Each throw's count, share and win rate, shown in the hands of that portrait. The cards keep what they are
/// given by reference.
Card throwMixCard(Ui& ui, std::string portrait, std::string title, const ThrowStats& throws);

Card careerTotalsCard(Ui& ui, const CareerView& career);

/// The champions and the news of a season that is over.
Card newsCard(Ui& ui, const Chronicle& chronicle, int season);

/// "12-7 (63%)"
std::string recordLine(const Tally& tally);

}  // namespace srps::web::classic
