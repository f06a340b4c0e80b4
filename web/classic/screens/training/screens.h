#pragma once

#include "classic/screens/classic.h"

namespace srps::web::classic {

Screen treeChoiceScreen();
Screen skillTreeScreen();

}  // namespace srps::web::classic
