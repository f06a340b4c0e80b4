#pragma once

#include "classic/career/state.h"

namespace srps {

/// The ids of the achievements that the career's records earn, in the order of the content. A career with a
/// rule pack earns none, since a pack could hand them out.
std::vector<std::string> achievementsEarnedIn(const Content& content, const Career& career);

}  // namespace srps
