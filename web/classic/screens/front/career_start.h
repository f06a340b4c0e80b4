#pragma once

#include "classic/screens/classic.h"

namespace srps::web::classic {

/// Starts a career and shows it, after offering to skip the lessons that the account has had. If it is
/// refused, `refused` says why.
void startCareer(Classic& mode, const Identity& identity, const std::shared_ptr<Verdict>& refused);

}  // namespace srps::web::classic
