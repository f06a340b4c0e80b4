#pragma once

#include "classic/screens/classic.h"

namespace srps::web::classic {

/// Starts the next match of the bracket: with a face-off that ends by itself, if animations take any time.
void beginCareerMatch(Classic& mode, Ui& ui);

Screen matchScreen();
Screen matchResultScreen();

}  // namespace srps::web::classic
