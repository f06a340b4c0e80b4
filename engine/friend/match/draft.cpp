#include "friend/match/draft.h"

namespace srps::versus {
namespace {

std::vector<Ring> ringsOf(const Jewellery& jewellery) {
  std::vector<Ring> rings;
  for (const Place place : jewellery.places()) rings.push_back(*jewellery.at(place));
  return rings;
}

bool isSound(const Match& match, const Build& build, int fighter, const Jewellery& before) {
  const bool isOutOfTurn =
      needsSchool(match, build) ? !build.picks.empty() : build.school.has_value() != match.isFirstDraft();
  if (isOutOfTurn || sizeOf(build.picks) > match.leg().picks) return false;
  Build owed{.jewellery = before};
  if (build.school) takeSchool(match, owed, *build.school);
  for (int pick = 0; pick < sizeOf(build.picks); ++pick) {
    if (!contains(match.offer(fighter, pick), build.picks[pick])) return false;
    owed.jewellery.pouch.push_back({build.picks[pick], match.leg().level});
  }
  return sizeOf(build.jewellery.pouch) <= match.content().tuning.pouch &&
         std::ranges::is_permutation(ringsOf(owed.jewellery), ringsOf(build.jewellery)) &&
         std::ranges::all_of(build.jewellery.hands.values,
                             [&](const Hand& hand) { return isWellWorn(match.content(), hand); });
}

}  // namespace

Draft freshDraft(const Match& match, Party party) {
  Draft draft;
  for (const Jewellery& jewellery : match.crewOf(party)) draft.push_back({.jewellery = jewellery});
  return draft;
}

std::optional<int> nextToPick(const Match& match, const Draft& draft) {
  for (int fighter = 0; fighter < sizeOf(draft); ++fighter) {
    if (needsSchool(match, draft[fighter]) || sizeOf(draft[fighter].picks) < match.leg().picks)
      return fighter;
  }
  return std::nullopt;
}

bool needsSchool(const Match& match, const Build& build) { return match.isFirstDraft() && !build.school; }

void takeSchool(const Match& match, Build& build, int school) {
  build.school = school;
  build.jewellery.hands =
      handsOf(match.content(), match.book().schools[school].rings, 1, match.rules().features);
}

Verdict takeRing(const Match& match, Build& build, int kind) {
  if (sizeOf(build.jewellery.pouch) >= match.content().tuning.pouch)
    return Refusal{msg("The pouch is full. Put a ring on first.")};
  build.picks.push_back(kind);
  build.jewellery.pouch.push_back({kind, match.leg().level});
  return std::nullopt;
}

Verdict checkSoFar(const Match& match, Party party, const Draft& draft) {
  const std::vector<Jewellery>& crew = match.crewOf(party);
  bool holds = draft.size() == crew.size();
  for (int fighter = 0; holds && fighter < sizeOf(draft); ++fighter)
    holds = isSound(match, draft[fighter], fighter, crew[fighter]);
  return require(holds, msg("Those rings were not on offer, or cannot be worn so."));
}

}  // namespace srps::versus
