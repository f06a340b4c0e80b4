#pragma once

#include "classic/screens/classic.h"

namespace srps::web::classic {

void offerCareer(const Profiles& profiles, const Character& character);

/// Suggests a backup of the chosen career, and makes one. It refers to its arguments.
Card backupCard(const Classic& mode, Ui& ui);

}  // namespace srps::web::classic
