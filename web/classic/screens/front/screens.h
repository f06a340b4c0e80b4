#pragma once

#include "classic/screens/classic.h"

namespace srps::web::classic {

Screen introScreen();
Screen charactersScreen();
Screen newCharacterScreen();

}  // namespace srps::web::classic
