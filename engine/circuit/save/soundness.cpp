#include "circuit/save/soundness.h"

namespace srps::circuit {
namespace {

bool isMapSound(const Map& map, const std::vector<int>& path) {
  for (std::size_t row = 0; row < map.size(); ++row) {
    const int widthOfNext = row + 1 < map.size() ? sizeOf(map[row + 1]) : 0;
    if (row < path.size() && path[row] >= sizeOf(map[row])) return false;
    for (const Stop& stop : map[row]) {
      if (stop.next.empty() != (widthOfNext == 0) ||
          countIf(stop.next, [&](int to) { return to >= widthOfNext; }) > 0)
        return false;
    }
  }
  return map.back().size() == 1 && map.back().front().kind == StopKind::Boss;
}

bool arePortalsSound(Sight sight) {
  const RunView& run = sight.run;
  if (sizeOf(run.worlds) == sight.content.tuning.steps[run.terms.step].worlds) return run.portals.empty();
  const auto isSound = [&](const Portal& portal) {
    return !contains(run.worlds, portal.world) && portal.gate < sizeOf(sight.depth().gates);
  };
  return !run.portals.empty() && !run.portals.front().gate && std::ranges::all_of(run.portals, isSound);
}

bool areHoldingsSound(Sight sight, const Holdings& held) {
  const auto isSign = [&](Throw sign) {
    return sight.content.stances[held.stances[Side::Left][sign]].sign == sign &&
           sight.content.stances[held.stances[Side::Right][sign]].sign == sign;
  };
  return std::ranges::all_of(every<Throw>(), isSign) && (held.life == 0) == (sight.run.phase == Phase::Lost);
}

bool isOfferSound(Sight sight) {
  const RunView& run = sight.run;
  switch (run.phase) {
    case Phase::Opening: return run.offer.opening.has_value();
    case Phase::Mastery: return run.offer.roll.has_value();
    case Phase::Event: return !run.encounters.empty();
    case Phase::Outcome:
      return !run.encounters.empty() && run.offer.option < sizeOf(sight.encounter().options);
    default: return true;
  }
}

bool isPhaseSound(const RunView& run) {
  if (run.beforeEdit && (run.isInBout() || run.isOver())) return false;
  if (run.path.empty()) return run.phase == Phase::Map;
  const bool isAtEnd = run.stop().next.empty();
  if (run.isInBout() || run.isOver())
    return (run.phase == Phase::Lost ? run.lostToFront : 0) < sizeOf(run.stop().foes);
  if (run.phase == Phase::Map) return !isAtEnd;
  return isAtEnd ? !run.portals.empty() : run.phase != Phase::Portal;
}

}  // namespace

bool isSound(Sight sight) {
  const RunView& run = sight.run;
  return isMapSound(run.map, run.path) && arePortalsSound(sight) && isPhaseSound(run) &&
         isOfferSound(sight) && areHoldingsSound(sight, run.holdings) &&
         (!run.beforeEdit || areHoldingsSound(sight, *run.beforeEdit));
}

}  // namespace srps::circuit
