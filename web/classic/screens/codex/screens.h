#pragma once

#include "classic/records/codex.h"
#include "classic/screens/classic.h"

namespace srps::web::classic {

Screen codexScreen(const Classic& opener);
Screen codexEntryScreen(const Classic& opener, const Topic& topic);

}  // namespace srps::web::classic
