#include <utility>

#include "circuit/run/gems.h"
#include "circuit/run/run.h"

namespace srps::circuit {
namespace {

template <class T>
T takeOut(std::vector<T>& list, int index) {
  const T taken = list[index];
  list.erase(list.begin() + index);
  return taken;
}

}  // namespace

/// One overload for each action, which has been found legal.
struct Run::Performer {
  Run& run;
  RoundReport* report;
  const Content& content = run.content();
  RunView& view = run.view_;
  Holdings& held = view.holdings;
  Offer& offer = view.offer;
  std::optional<Holdings> earlier = std::exchange(view.beforeEdit, std::nullopt);

  /// For a change that can be undone.
  Holdings& edit() const {
    view.beforeEdit = held;
    return held;
  }

  /// From whatever was on offer in this phase.
  void leave() const {
    if (view.phase == Phase::Opening) offer.opening.reset();
    if (view.phase == Phase::Relic) offer.relics.clear();
    if (view.phase != Phase::Outcome) offer.rings.clear();
    run.moveOn();
  }

  void operator()(const Show& show) const { run.show(show.signs); }
  void operator()(const Keep& keep) const { run.keep(keep, report); }
  void operator()(const Travel& travel) const { run.arriveAt(travel.stop); }
  void operator()(const Choose& choose) const { run.settle(choose.option); }
  void operator()(const GoOn&) const { leave(); }

  void operator()(const TakeRing& take) const {
    held.jewellery.pouch.push_back(offer.rings[take.index]);
    leave();
  }

  void operator()(const TakeGems&) const {
    const Purse gems = run.sight().gemsInstead();
    for (const Gem gem : every<Gem>()) run.gain(gem, gems[gem]);
    leave();
  }

  void operator()(const TakeRelic& take) const {
    view.relics.push_back(offer.relics[take.index]);
    leave();
  }

  void operator()(const Recruit& recruit) const {
    const int mate = offer.mates[recruit.index];
    view.crew.resize(std::max(sizeOf(view.crew), recruit.seat + 1));
    view.crew[recruit.seat] = {{content.mates[mate].life}, mate};
    leave();
  }

  void operator()(const Sleep&) const {
    run.heal(run.sight().healingOf(content.tuning.restPercent));
    leave();
  }

  void operator()(const Hone& hone) const {
    ++held.jewellery.at(hone.place)->level;
    leave();
  }

  void operator()(const BuyRing& buy) const {
    held.jewellery.pouch.push_back(takeOut(offer.rings, buy.index));
    pay(content, held.gems, priceOf(content, held.jewellery.pouch.back()));
  }

  void operator()(const BuyGem& buy) const {
    const Gem gem = takeOut(offer.gems, buy.index);
    pay(content, held.gems, priceOf(content, gem));
    run.gain(gem, 1);
  }

  void operator()(const Reroll&) const {
    pay(content, held.gems, content.tuning.forge.rerollPrice);
    run.stockForge();
  }

  void operator()(const Merge& merge) const {
    edit().gems[merge.gem] -= content.tuning.forge.gemsToMerge;
    addGems(held.gems, nextAfter(merge.gem), 1);
  }

  void operator()(const Fuse& fusing) const {
    pay(content, held.gems, content.tuning.forge.fusePrice);
    fuse(held.jewellery, fusing.kept, fusing.taken);
    view.ledger.add(Count::Fusions);
  }

  void operator()(const EnterPortal& enter) const {
    const Portal portal = view.portals[enter.index];
    run.heal(run.sight().healingOf(content.tuning.portalPercent));
    run.restCrew();
    run.enterWorld(portal.world, portal.gate.has_value());
  }

  void operator()(Move move) const { moveRing(content, edit().jewellery, move.from, move.to); }

  void operator()(const Melt& melt) const {
    run.gain(gemFor(takeFrom(edit().jewellery, melt.place).level), 1);
    ++held.melted;
    run.react(Primitive::Discard);
    run.react(Primitive::Graveyard);
  }

  void operator()(const Raise& raise) const {
    Ring& ring = *edit().jewellery.at(raise.place);
    const Gem gem = *gemToRaise(held.gems, ring);
    --held.gems[gem];
    ring.level = levelAfter(content, gem, ring.level);
  }

  void operator()(const Gild& gild) const {
    edit().jewellery.at(gild.place)->gild = gild.gild;
    --held.gems[Gem::Red];
  }

  void operator()(const TakeStance& take) const {
    edit().stances[take.side][content.stances[take.stance].sign] = take.stance;
  }

  void operator()(const Study& study) const {
    edit().studied.push_back(study.step);
    --held.points;
  }

  void operator()(const Undo&) const { held = *earlier; }
};

Verdict Run::apply(const Action& action, RoundReport* report) {
  if (const Verdict refused = check(action)) return refused;
  actionsTaken_ = std::min(actionsTaken_ + 1, mostAmount);
  std::visit(Performer{*this, report}, action);
  return std::nullopt;
}

}  // namespace srps::circuit
