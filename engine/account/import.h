#pragma once

#include "account/import_plan.h"

namespace srps {

/// Follows a plan that has just been made, storing a save at a time. It signs nobody in, and a character that
/// it replaces goes to the shelf.
void carryOut(Profiles& profiles, const ImportPlan& plan);

}  // namespace srps
