#pragma once

#include "career/state.h"
#include "json/archive.h"

namespace srps::codec {

void stream(Archive& archive, RandomStream& value);
/// A list of two, seat A's first.
void score(Archive& archive, Score& value);
void throwCounts(Archive& archive, ThrowCounts& counts);
void liveMatch(Archive& archive, LiveMatch& match);

}  // namespace srps::codec
