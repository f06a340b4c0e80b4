#include "circuit/run/gems.h"
#include "circuit/run/loot.h"
#include "circuit/run/run.h"

namespace srps::circuit {

void Run::settle(int option) {
  const Option& taken = sight().encounter().options[option];
  view_.offer.option = option;
  view_.ledger.add(Count::Events);
  pay(*content_, view_.holdings.gems, taken.price);
  if (taken.check) view_.offer.roll = roll(sight().checkOf(*taken.check), secrets_.flux);
  if (view_.offer.roll && view_.offer.roll->passes()) view_.ledger.add(Count::Checks);
  give(spoilsOf(taken, view_.offer.roll));
  view_.phase = Phase::Outcome;
}

void Run::give(const Spoils& spoils) {
  Holdings& held = view_.holdings;
  held.life = std::clamp(held.life + spoils.life, 1, sight().fullLife());
  held.points += spoils.points;
  for (const Gem gem : every<Gem>()) gain(gem, spoils.gems[gem]);
  shiftLevels(spoils.raise, 1);
  shiftLevels(spoils.lower, -1);
  if (spoils.relic > 0) view_.offer.relics = drawRelics(sight(), secrets_.loot);
  if (spoils.isADraft) offerDraft(0);
  if (spoils.ring) view_.offer.rings = {{*spoils.ring, offerLevelOf(sight())}};
  if (!spoils.pack) return;
  if (contains(view_.packs, *spoils.pack)) {
    view_.offer.rings = ringsOfPack(sight(), *spoils.pack);
  } else {
    view_.offer.opening = {.pack = *spoils.pack, .isAGift = true};
  }
}

/// Of worn rings, at random, that have room to go that way.
void Run::shiftLevels(int count, int by) {
  Jewellery& jewellery = view_.holdings.jewellery;
  std::vector<Place> places = jewellery.places();
  std::erase_if(places, [&](Place place) {
    return !place.side || jewellery.at(place)->level == (by > 0 ? topLevel : 1);
  });
  if (count > 0) secrets_.flux.shuffle(places);
  for (int index = 0; index < std::min(count, sizeOf(places)); ++index) {
    jewellery.at(places[index])->level += by;
    view_.offer.changed.push_back(*jewellery.at(places[index]));
  }
}

}  // namespace srps::circuit
