#pragma once

#include "friend/match/match.h"

// A draft as it is put together: each fighter in turn takes a school, if it is the first, and then its rings.
namespace srps::versus {

/// With nothing picked yet.
Draft freshDraft(const Match& match, Party party);
/// The first fighter that has something left to pick.
std::optional<int> nextToPick(const Match& match, const Draft& draft);
bool needsSchool(const Match& match, const Build& build);

void takeSchool(const Match& match, Build& build, int school);
/// It goes to the end of the pouch. A refused pick changes nothing.
Verdict takeRing(const Match& match, Build& build, int kind);

/// Whether it has only what was on offer, worn where it can be. It need not be finished.
Verdict checkSoFar(const Match& match, Party party, const Draft& draft);

}  // namespace srps::versus
