#pragma once

#include "classic/career/state.h"

namespace srps {

inline constexpr int oldestCareerFormat = 2;

/// Brings an identity that was stored in that format up to date. The other buckets have only gained keys that
/// may be absent.
void migrate(Identity& identity, int format);

}  // namespace srps
