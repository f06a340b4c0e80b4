#pragma once

#include "classic/screens/classic.h"

// The way through a career, and its matches as a source.
namespace srps::web::classic {

/// Shows the screen of the chosen career's phase, after any changes already asked for.
void showCareer(Classic& mode);

/// Takes an action that moves the career to its next phase, and shows that.
void advance(Classic& mode, const CareerAction& action = Proceed{});

/// Goes to the title, and from there to any `next`. No screen of the career stays, so it may then be deleted.
void leaveCareer(Classic& mode, const Screen& next = nullptr);

/// Of the chosen career, which there must be for as long as it is the source.
std::shared_ptr<MatchSource> careerSource(Classic& mode);

}  // namespace srps::web::classic
