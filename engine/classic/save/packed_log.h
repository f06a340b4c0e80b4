#pragma once

#include "classic/match/events.h"
#include "json/archive.h"

namespace srps::codec {

/// A match's events as one short string, since a career keeps up to 200 matches of them.
///
/// Events are separated by "|" and their words by spaces. The words are the kind, the audience, the event's
/// own fields, and last the cause if it has one: "N * 1|P a a R dizzy_spell" is round 1 beginning, and a
/// Dizzy Spell making seat A's throw Rock where only A sees it. "-" is a field that is empty.
struct PackedLog {
  const Content& content;
  void operator()(Archive& archive, MatchLog& log) const;
};

}  // namespace srps::codec
