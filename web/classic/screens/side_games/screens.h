#pragma once

#include "classic/screens/classic.h"

namespace srps::web::classic {

Screen exhibitionScreen(const Classic& mode);
Screen dailyScreen(const Classic& mode);
/// Says why not if `code` is no challenge's, or is a day that is still to come.
void visitChallenge(Classic& mode, const std::string& code);

}  // namespace srps::web::classic
