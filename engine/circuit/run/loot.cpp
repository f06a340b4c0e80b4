#include "circuit/run/loot.h"

namespace srps::circuit {
namespace {

constexpr int relicsOnOffer = 2;
constexpr int matesOnOffer = 3;

/// With no pack, those of the base pack.
std::vector<int> kindsIn(Sight sight, std::optional<int> pack) {
  const Content& content = sight.content;
  const bool knowsEsoterics = sight.knowsEsoterics();
  return placesWhere(sizeOf(content.rings), [&](int index) {
    const RingKind& kind = content.rings[index];
    const bool belongs = pack ? contains(kind.packs, *pack) || contains(content.packs[*pack].shares, index)
                              : kind.packs.empty() && !contains(sight.run.withheld, index);
    return belongs && kind.isOfUse(sight.features()) && (knowsEsoterics || !kind.isConcealed()) &&
           sight.run.terms.has(kind.earnedBy);
  });
}

void withdraw(std::vector<std::vector<int>>& packs, int kind) {
  for (std::vector<int>& kinds : packs) std::erase(kinds, kind);
  std::erase(packs, std::vector<int>());
}

}  // namespace

Layout drawLayout(Sight sight, Dice& dice) {
  const School& school = sight.content.schools[sight.run.terms.school];
  Layout layout = school.rings;
  for (const auto& [usual, standIn] : school.swaps) {
    if (sight.run.terms.step == 0 || dice.below(2) == 0) continue;
    for (auto& hand : layout.values) std::ranges::replace(hand, std::optional(usual), std::optional(standIn));
  }
  return layout;
}

std::vector<int> drawWithheld(Sight sight, Dice& dice) {
  if (!sight.features()[Feature::Packs]) return {};
  const std::vector<RingKind>& rings = sight.content.rings;
  std::vector<int> kinds = placesWhere(sizeOf(rings), [&](int kind) {
    return rings[kind].packs.empty() && rings[kind].art == rings[kind].id &&
           sight.valueOf({Fact::Rings, rings[kind].id}) == 0;
  });
  dice.shuffle(kinds);
  kinds.resize(kinds.size() * sight.content.tuning.withheldPercent / 100);
  return kinds;
}

int offerLevelOf(Sight sight) {
  return std::min(sight.depth().offerLevel + (sight.run.isRich ? 1 : 0) +
                      (sight.run.stop().kind == StopKind::Boss ? 1 : 0),
                  topLevel);
}

std::vector<Ring> drawRings(Sight sight, int count, Dice& dice) {
  std::vector<std::vector<int>> packs{kindsIn(sight, std::nullopt)};
  for (const int pack : sight.run.packs) packs.push_back(kindsIn(sight, pack));
  if (sight.run.stop().kind == StopKind::Boss) {
    const Jewellery& owned = sight.run.holdings.jewellery;
    for (const Place place : owned.places()) {
      if (sizeOf(packs.front()) > count) withdraw(packs, owned.at(place)->kind);
    }
  }
  std::erase(packs, std::vector<int>());
  std::vector<Ring> rings;
  while (sizeOf(rings) < std::min(count, Offer::mostRings) && !packs.empty()) {
    rings.push_back({dice.pickFrom(packs[dice.below(sizeOf(packs))]), offerLevelOf(sight)});
    withdraw(packs, rings.back().kind);
  }
  return rings;
}

std::vector<Ring> ringsOfPack(Sight sight, int pack) {
  std::vector<Ring> rings;
  for (const int kind : kindsIn(sight, pack)) {
    if (!sight.content.rings[kind].packs.empty() && sizeOf(rings) < Offer::mostRings)
      rings.push_back({kind, offerLevelOf(sight)});
  }
  return rings;
}

std::optional<Opening> openingDue(Sight sight) {
  const auto& [content, run] = sight;
  if (!sight.features()[Feature::Packs]) return std::nullopt;
  for (int pack = 0; pack < sizeOf(content.packs); ++pack) {
    if (!contains(run.packs, pack) && sight.holds(content.packs[pack].opens)) return Opening{pack};
  }
  for (const Place place : run.holdings.jewellery.places()) {
    const int kind = run.holdings.jewellery.at(place)->kind;
    for (const int pack : content.rings[kind].packs) {
      if (place.side && !contains(run.packs, pack)) return Opening{pack, kind};
    }
  }
  return std::nullopt;
}

Purse drawDrops(Sight sight, Dice& dice) {
  const auto& [content, run] = sight;
  Purse gems;
  if (!sight.features()[Feature::Gems]) return gems;
  for (const int foe : run.stop().foes) {
    const Drop& drop = content.tuning.drops[content.foes[foe].rank];
    if (!drop.oneOf.empty()) gems[dice.pickFrom(drop.oneOf)] += run.isRich ? 2 : 1;
    if (dice.decides(drop.redGem)) ++gems[Gem::Red];
  }
  if (run.stop().hasHazard) ++gems[sight.depth().instead.back()];
  return gems;
}

std::vector<int> drawRelics(Sight sight, Dice& dice) {
  if (!sight.features()[Feature::Relics]) return {};
  std::vector<int> relics = placesWhere(sizeOf(sight.content.relics),
                                        [&](int relic) { return !contains(sight.run.relics, relic); });
  dice.shuffle(relics);
  relics.resize(std::min(sizeOf(relics), relicsOnOffer));
  return relics;
}

std::vector<int> drawMates(Sight sight, Dice& dice) {
  const std::vector<Mate>& all = sight.content.mates;
  std::vector<int> skills;
  skills.reserve(mostAllies + matesOnOffer);
  for (const Member& member : sight.run.crew) skills.push_back(all[member.mate].skill);
  std::vector<int> mates;
  while (sizeOf(mates) < matesOnOffer) {
    mates.push_back(dice.pickFrom(
        placesWhere(sizeOf(all), [&](int mate) { return !contains(skills, all[mate].skill); })));
    skills.push_back(all[mates.back()].skill);
  }
  return mates;
}

const Upshot& upshotOf(const Option& option, const std::optional<FluxRoll>& roll) {
  return !roll || roll->passes() ? option.success : option.failure;
}

Spoils spoilsOf(const Option& option, const std::optional<FluxRoll>& roll) {
  Spoils spoils = upshotOf(option, roll).gives;
  const int extras = roll ? roll->extraSuccesses() : 0;
  spoils.life += extras * option.extra.life;
  spoils.points += extras * option.extra.points;
  for (const Gem gem : every<Gem>()) spoils.gems[gem] += extras * option.extra.gems[gem];
  return spoils;
}

}  // namespace srps::circuit
