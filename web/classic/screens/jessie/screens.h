#pragma once

#include "classic/screens/classic.h"

namespace srps::web::classic {

/// The screen, with Jessie speaking over it whenever she has something to say.
Screen withJessie(Screen screen);

}  // namespace srps::web::classic
