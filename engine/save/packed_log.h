#pragma once

#include "json/archive.h"
#include "match/events.h"

namespace srps::codec {

/// A match's events as one short string, since a career keeps up to 200 matches of them.
///
/// Events are separated by "|" and their words by spaces. The words are the kind, the audience, the event's
/// own fields, and last the cause: "N * 1 -|P a a R !" is round 1 beginning and seat A choosing Rock in
/// secret.
void packedLog(Archive& archive, MatchLog& log);

}  // namespace srps::codec
