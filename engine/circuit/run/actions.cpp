#include "circuit/run/actions.h"

#include "circuit/bout/bout.h"
#include "circuit/run/gems.h"

namespace srps::circuit {
namespace {

constexpr Refusal notNow{msg("That cannot be done now.")};

/// One overload for each action.
struct Checker {
  const Content& content;
  const RunView& run;
  const Lineup* lineup;

  template <class List>
  bool isChoosing(Phase phase, const List& options, int index) const {
    return run.phase == phase && index >= 0 && index < sizeOf(options);
  }

  Verdict in(Phase phase) const { return run.phase == phase ? Verdict() : notNow; }

  Verdict roomInPouch() const {
    return require(sizeOf(run.holdings.jewellery.pouch) < content.tuning.pouch,
                   msg("The pouch is full. Wear or melt a spare first."));
  }

  Verdict afford(int price) const {
    return require(worthOf(content, run.holdings.gems) >= price, msg("You do not have the gems for that."));
  }

  Verdict editable() const {
    return require(!run.isInBout() && !run.isOver(), msg("Rings can be changed only between bouts."));
  }

  Verdict editable(Place place) const {
    if (const Verdict refused = editable()) return refused;
    return require(run.holdings.jewellery.at(place) != nullptr, msg("There is no ring there."));
  }

  Verdict raisable(Place place) const {
    if (const Verdict refused = editable(place)) return refused;
    return require(run.holdings.jewellery.at(place)->level < topLevel, msg("It is at the top level."));
  }

  Verdict operator()(const Show& show) const {
    return run.phase == Phase::Show ? checkSigns({*lineup, run.bout}, Seat::Player, show.signs) : notNow;
  }

  Verdict operator()(const Keep& keep) const {
    return run.phase == Phase::GutCheck ? checkKeep({*lineup, run.bout}, Seat::Player, keep) : notNow;
  }

  Verdict operator()(const Travel& travel) const {
    if (run.phase != Phase::Map) return notNow;
    return require(contains(run.waysOn(), travel.stop), msg("No path leads there from here."));
  }

  Verdict operator()(const TakeRing& take) const {
    return isChoosing(Phase::Reward, run.offer.rings, take.index) ? roomInPouch() : notNow;
  }

  Verdict operator()(const TakeGems&) const { return in(Phase::Reward); }
  Verdict operator()(const Sleep&) const { return in(Phase::Rest); }
  Verdict operator()(const Hone& hone) const {
    return run.phase == Phase::Rest ? raisable(hone.place) : notNow;
  }

  Verdict operator()(const BuyRing& buy) const {
    if (!isChoosing(Phase::Forge, run.offer.rings, buy.index)) return notNow;
    const Verdict refused = afford(priceOf(content, run.offer.rings[buy.index]));
    return refused ? refused : roomInPouch();
  }

  Verdict operator()(const BuyGem& buy) const {
    if (!isChoosing(Phase::Forge, run.offer.gems, buy.index)) return notNow;
    return afford(priceOf(content, run.offer.gems[buy.index]));
  }

  Verdict operator()(const Reroll&) const {
    return run.phase == Phase::Forge ? afford(content.tuning.forge.rerollPrice) : notNow;
  }

  Verdict operator()(const LeaveForge&) const { return in(Phase::Forge); }

  Verdict operator()(const EnterPortal& enter) const {
    if (!isChoosing(Phase::Portal, run.portals, enter.index)) return notNow;
    const Requirement* gate = gateOf(content, run, run.portals[enter.index]);
    return require(gate == nullptr || holds(content, run, *gate),
                   msg("Your hands do not meet what it asks."));
  }

  Verdict operator()(Move move) const {
    if (const Verdict refused = editable()) return refused;
    Jewellery tried = run.holdings.jewellery;
    return moveRing(content, tried, move.from, move.to);
  }

  Verdict operator()(const Melt& melt) const {
    if (const Verdict refused = editable(melt.place)) return refused;
    return require(!melt.place.side, msg("Only a spare in the pouch can be melted."));
  }

  Verdict operator()(const Raise& raise) const {
    if (const Verdict refused = raisable(raise.place)) return refused;
    return require(gemToRaise(run.holdings.gems, *run.holdings.jewellery.at(raise.place)).has_value(),
                   msg("You have no gem fine enough for its next level."));
  }

  Verdict operator()(const Gild& gild) const {
    if (const Verdict refused = editable(gild.place)) return refused;
    if (gild.gild < 0 || gild.gild >= sizeOf(content.gilds)) return notNow;
    if (run.holdings.jewellery.at(gild.place)->gild) return Refusal{msg("It is gilded already.")};
    return require(run.holdings.gems[Gem::Red] > 0, msg("Gilding takes a red gem."));
  }

  Verdict operator()(const Undo&) const {
    return require(run.beforeEdit.has_value(), msg("There is nothing to undo."));
  }
};

std::vector<Action> legalOf(std::vector<Action> actions, const Checker& checker) {
  std::erase_if(actions, [&](const Action& action) { return std::visit(checker, action).has_value(); });
  return actions;
}

}  // namespace

Verdict check(const Content& content, const RunView& run, const Lineup* lineup, const Action& action) {
  return std::visit(Checker{content, run, lineup}, action);
}

std::vector<Action> legalChoices(const Content& content, const RunView& run, const Lineup* lineup) {
  std::vector<Action> actions{TakeGems{}, Sleep{}, Reroll{}, LeaveForge{}};
  for (const Throw sign : every<Throw>())
    actions.insert(actions.end(), {Show{{{sign, counterTo(sign)}}}, Show{{{sign, victimOf(sign)}}}});
  for (const Side side : every<Side>()) actions.insert(actions.end(), {Keep{side, false}, Keep{side, true}});
  for (int index = 0; index < Offer::mostRings; ++index)
    actions.insert(actions.end(),
                   {Travel{index}, TakeRing{index}, BuyRing{index}, BuyGem{index}, EnterPortal{index}});
  for (const Place place : run.holdings.jewellery.places()) actions.emplace_back(Hone{place});
  return legalOf(std::move(actions), {content, run, lineup});
}

std::vector<Action> legalEdits(const Content& content, const RunView& run) {
  std::vector<Action> actions{Undo{}};
  for (const Place place : run.holdings.jewellery.places()) {
    actions.insert(actions.end(), {Melt{place}, Raise{place}});
    for (int gild = 0; gild < sizeOf(content.gilds); ++gild) actions.emplace_back(Gild{place, gild});
    for (int index = 0; index < content.tuning.pouch; ++index) actions.emplace_back(Move{place, {{}, index}});
    for (int knuckle = 0; knuckle < knuckleCount; ++knuckle)
      actions.insert(actions.end(),
                     {Move{place, {Side::Left, knuckle}}, Move{place, {Side::Right, knuckle}}});
  }
  return legalOf(std::move(actions), {content, run, nullptr});
}

}  // namespace srps::circuit
