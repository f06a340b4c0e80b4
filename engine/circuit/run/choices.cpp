#include <utility>

#include "circuit/run/gems.h"
#include "circuit/run/run.h"
#include "core/visit.h"

namespace srps::circuit {
namespace {

template <class T>
T takeOut(std::vector<T>& list, int index) {
  const T taken = list[index];
  list.erase(list.begin() + index);
  return taken;
}

}  // namespace

void Run::gain(Gem gem, int count) {
  if (count == 0 || !featuresOf(*content_, view_)[Feature::Gems]) return;
  addGems(view_.holdings.gems, gem, count);
  react(Primitive::Supply);
}

/// For a change that can be undone.
Jewellery& Run::edit() {
  view_.beforeEdit = view_.holdings;
  return view_.holdings.jewellery;
}

void Run::perform(const Action& action, RoundReport* report) {
  const Tuning& tuning = content_->tuning;
  Holdings& held = view_.holdings;
  Offer& offer = view_.offer;
  std::optional<Holdings> earlier = std::exchange(view_.beforeEdit, std::nullopt);
  visitWith(
      action, [&](const Show& shown) { show(shown.signs); }, [&](const Keep& kept) { keep(kept, report); },
      [&](const Travel& travel) { arriveAt(travel.stop); },
      [&](const TakeRing& take) {
        held.jewellery.pouch.push_back(offer.rings[take.index]);
        leaveStop();
      },
      [&](const TakeGems&) {
        for (const Gem gem : offer.gems) gain(gem, 1);
        leaveStop();
      },
      [&](const Sleep&) {
        heal(tuning.life * tuning.restPercent / 100);
        leaveStop();
      },
      [&](const Hone& hone) {
        ++held.jewellery.at(hone.place)->level;
        leaveStop();
      },
      [&](const BuyRing& buy) {
        held.jewellery.pouch.push_back(takeOut(offer.rings, buy.index));
        pay(*content_, held.gems, priceOf(*content_, held.jewellery.pouch.back()));
      },
      [&](const BuyGem& buy) {
        const Gem gem = takeOut(offer.gems, buy.index);
        pay(*content_, held.gems, priceOf(*content_, gem));
        gain(gem, 1);
      },
      [&](const Reroll&) {
        pay(*content_, held.gems, tuning.forge.rerollPrice);
        stockForge();
      },
      [&](const LeaveForge&) { leaveStop(); },
      [&](const EnterPortal& enter) {
        const Portal portal = view_.portals[enter.index];
        heal(tuning.life * tuning.portalPercent / 100);
        enterWorld(portal.world, portal.gate.has_value());
      },
      [&](Move move) { moveRing(*content_, edit(), move.from, move.to); },
      [&](const Melt& melt) {
        gain(gemFor(takeFrom(edit(), melt.place).level), 1);
        ++held.melted;
        react(Primitive::Discard);
        react(Primitive::Graveyard);
      },
      [&](const Raise& raise) {
        Ring& ring = *edit().at(raise.place);
        const Gem gem = *gemToRaise(held.gems, ring);
        --held.gems[gem];
        ring.level = levelAfter(*content_, gem, ring.level);
      },
      [&](const Gild& gild) {
        edit().at(gild.place)->gild = gild.gild;
        --held.gems[Gem::Red];
      },
      [&](const Undo&) { held = std::move(*earlier); });
}

}  // namespace srps::circuit
