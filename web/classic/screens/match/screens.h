#pragma once

#include "classic/screens/classic.h"

namespace srps::web::classic {

Screen versusScreen(const Classic& opener);
Screen matchScreen();
Screen matchResultScreen();

}  // namespace srps::web::classic
