#include "circuit/run/view.h"

namespace srps::circuit {

Purse Sight::gemsInstead() const {
  Purse gems;
  for (const Gem gem : depth().instead) gems[gem] += features()[Feature::Gems] ? 1 : 0;
  return gems;
}

bool Sight::knowsEsoterics() const {
  return run.terms.knowsEsoterics ||
         countIf(run.worlds, [&](int each) { return content.worlds[each].revealsEsoterics; }) > 0;
}

bool Sight::knows(const Stance& stance) const {
  return !stance.earnedBy || (features()[Feature::Stances] && run.terms.has(stance.earnedBy));
}

Arena Sight::arena() const {
  return {rules(), features()[Feature::Elements] ? std::optional(world().element) : std::nullopt,
          -hardship().followsTemper};
}

std::vector<const Perk*> Sight::perks() const {
  std::vector<const Perk*> all;
  all.reserve(run.relics.size() + run.holdings.studied.size());
  for (const int relic : run.relics) all.push_back(&content.relics[relic]);
  for (const int step : run.holdings.studied) all.push_back(&content.studies[step]);
  return all;
}

void Sight::equip(Outfit& outfit, const Perk& perk) const {
  if (holds(perk.when))
    outfit.passives.push_back({&perk, 100 * (perk.per ? std::min(valueOf(*perk.per), 1000) : 1)});
}

Outfit Sight::outfit() const {
  Outfit outfit{run.holdings.jewellery.hands, {}, fullLife(), content.tuning.shields, run.holdings.stances,
                knows(content.heart)};
  for (const Perk* perk : perks()) equip(outfit, *perk);
  for (const Member& member : run.crew) outfit.mates.push_back(member.mate);
  outfit.skillLevel = depth().foeLevel;
  return outfit;
}

Kit Sight::foeKit(int foe, const Stop& stop, int row) const {
  const Tuning& tuning = content.tuning;
  const Foe& record = content.foes[foe];
  int life = depth().foeLife + row * depth().lifePerStop;
  for (const int percent :
       {tuning.steps[run.terms.step].foeLife, 100 + (run.isRich ? tuning.richPercent : 0),
        100 + hardship().foeLife + (record.rank >= Rank::Elite ? hardship().leaderLife : 0),
        stop.kind == StopKind::Wave ? tuning.waveLife : 100})
    life = life * percent / 100;
  Kit kit = kitOf(rules(), record, depth().foeLevel, life);
  if (stop.hasHazard) kit.passives.push_back({&world().hazard, content.percentAt(depth().foeLevel)});
  kit.traits[Trait::Power] +=
      depth().foePower * tuning.steps[run.terms.step].foePower / 100 + hardship().foePower;
  return kit;
}

Lineup Sight::lineup() const {
  const Stop& stop = run.stop();
  Lineup lineup{arena()};
  Kit& own = lineup.crews[Seat::Player].emplace_back(kitOf(lineup, outfit()));
  if (stop.hasHazard) own.passives.push_back({&world().hazard, content.percentAt(depth().foeLevel)});
  lineup.crews[Seat::Foe].reserve(stop.foes.size());
  for (const int foe : stop.foes) lineup.crews[Seat::Foe].push_back(foeKit(foe, stop, sizeOf(run.path) - 1));
  return lineup;
}

Sparring Sight::sparring(const Hands& hands) const {
  Outfit worn = outfit();
  worn.hands = hands;
  worn.knowsHeart = false;
  worn.mates.clear();
  return {rules(), std::move(worn), run.graveyard()};
}

const Requirement* Sight::gateOf(const Portal& portal) const {
  return portal.gate ? &depth().gates[*portal.gate] : nullptr;
}

int Sight::barOf(Throw sign) const {
  return content.tuning.mastery.firstBar + run.mastery[sign].level * content.tuning.mastery.barGrowth;
}

FluxCheck Sight::levelCheckOf(Throw sign) const {
  return {content.tuning.mastery.advantage +
          run.mastery[sign].misses * content.tuning.mastery.advantagePerMiss};
}

FluxCheck Sight::checkOf(const Trial& trial) const {
  return {std::max(levelOf(trial.axis) - trial.level, 0), trial.dice, trial.faces};
}

}  // namespace srps::circuit
