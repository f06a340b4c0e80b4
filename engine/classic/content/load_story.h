#pragma once

#include "classic/content/content.h"
#include "json/archive.h"

namespace srps {

/// Needs the roster and the effects.
void readLeadingRoles(Archive& archive, Content& content);
void readGoal(Archive& record, Goal& value);

/// Keeps as many champions as the tuning calls for, and marks their rivals. `unpacked` is the roster before
/// any rule pack, whose word on a rating stands.
void crownChampions(Content& content, const std::vector<Rival>& unpacked);

}  // namespace srps
