#include "circuit/run/actions.h"

#include "circuit/bout/bout.h"
#include "circuit/run/gems.h"

namespace srps::circuit {
namespace {

constexpr Refusal notNow{msg("That cannot be done now.")};

/// One overload for each action.
struct Checker : Sight {
  const Lineup* lineup;

  template <class List>
  bool isChoosing(Phase phase, const List& options, int index) const {
    return run.phase == phase && index >= 0 && index < sizeOf(options);
  }

  bool isDrafting() const { return run.phase == Phase::Reward || run.phase == Phase::Opening; }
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
    return isDrafting() && isChoosing(run.phase, run.offer.rings, take.index) ? roomInPouch() : notNow;
  }

  Verdict operator()(const TakeGems&) const { return isDrafting() ? Verdict() : notNow; }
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

  Verdict operator()(const Merge& merge) const {
    if (run.phase != Phase::Forge || merge.gem >= Gem::Red) return notNow;
    const int needed = content.tuning.forge.gemsToMerge;
    return run.holdings.gems[merge.gem] >= needed
               ? Verdict()
               : Refusal{msg("That takes {count} gems of one colour."), needed};
  }

  Verdict fusible(Place place) const {
    if (const Verdict refused = editable(place)) return refused;
    const Ring& ring = *run.holdings.jewellery.at(place);
    if (content.rings[ring.kind].isForThumb()) return Refusal{msg("A thumb ring cannot be fused.")};
    return require(!ring.second, msg("A ring can be fused only once."));
  }

  Verdict operator()(const Fuse& fuse) const {
    if (run.phase != Phase::Forge || !features()[Feature::Fusion]) return notNow;
    for (const Place place : {fuse.kept, fuse.taken}) {
      if (const Verdict refused = fusible(place)) return refused;
    }
    if (run.holdings.jewellery.at(fuse.kept)->kind == run.holdings.jewellery.at(fuse.taken)->kind)
      return Refusal{msg("Only rings of two kinds can be fused.")};
    return afford(content.tuning.forge.fusePrice);
  }

  Verdict operator()(const TakeRelic& take) const {
    return isChoosing(Phase::Relic, run.offer.relics, take.index) ? Verdict() : notNow;
  }

  Verdict operator()(const Recruit& recruit) const {
    const bool isSeat = sizeOf(run.crew) < mostAllies ? recruit.seat == sizeOf(run.crew)
                                                      : recruit.seat >= 0 && recruit.seat < mostAllies;
    return isSeat && isChoosing(Phase::Recruit, run.offer.mates, recruit.index) ? Verdict() : notNow;
  }

  Verdict operator()(const Choose& choose) const {
    if (run.phase != Phase::Event || !isChoosing(Phase::Event, encounter().options, choose.option))
      return notNow;
    const Option& option = encounter().options[choose.option];
    if (run.holdings.life + option.success.gives.life <= 0)
      return Refusal{msg("You do not have the life for that.")};
    return afford(option.price);
  }

  Verdict operator()(const GoOn&) const {
    using enum Phase;
    return contains(std::array{Forge, Outcome, Mastery, Relic, Recruit}, run.phase) ? Verdict() : notNow;
  }

  Verdict operator()(const EnterPortal& enter) const {
    if (!isChoosing(Phase::Portal, run.portals, enter.index)) return notNow;
    const Requirement* gate = gateOf(run.portals[enter.index]);
    return require(gate == nullptr || holds(*gate), msg("Your hands do not meet what it asks."));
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

  Verdict operator()(const TakeStance& take) const {
    if (const Verdict refused = editable()) return refused;
    if (take.stance < 0 || take.stance >= sizeOf(content.stances)) return notNow;
    return require(knows(content.stances[take.stance]), msg("You have yet to learn that stance."));
  }

  Verdict operator()(const Study& study) const {
    if (run.isInBout() || run.isOver() || !features()[Feature::Paths] || study.step < 0 ||
        study.step >= sizeOf(content.studies))
      return notNow;
    const int path = study.step / Path::length;
    const int done = run.holdings.stepsAlong(path);
    const int due = std::min(study.step % Path::length, Path::fork);
    if (done > due) return Refusal{msg("You have gone past that step.")};
    if (done < due) return Refusal{msg("Take the step before it first.")};
    if (done == 0 && !holds(content.paths[path].opens)) return Refusal{msg("That path is not open yet.")};
    return require(run.holdings.points > 0, msg("A step takes a Path Point."));
  }

  Verdict operator()(const Undo&) const {
    return require(run.beforeEdit.has_value(), msg("There is nothing to undo."));
  }
};

std::vector<Action> throws() {
  std::vector<Action> actions;
  for (const Throw left : every<Throw>()) {
    for (const Throw right : every<Throw>()) actions.emplace_back(Show{{{left, right}}});
  }
  for (const Side side : every<Side>()) {
    for (const Call call : every<Call>())
      actions.insert(actions.end(), {Keep{side, false, call}, Keep{side, true, call}});
  }
  return actions;
}

std::vector<Action> legalOf(std::vector<Action> actions, const Checker& checker) {
  std::erase_if(actions, [&](const Action& action) { return std::visit(checker, action).has_value(); });
  return actions;
}

}  // namespace

Verdict check(Sight sight, const Lineup* lineup, const Action& action) {
  return std::visit(Checker{sight, lineup}, action);
}

std::vector<Action> legalChoices(Sight sight, const Lineup* lineup) {
  const RunView& run = sight.run;
  if (run.isInBout()) return legalOf(throws(), {sight, lineup});
  std::vector<Action> actions{TakeGems{}, Sleep{}, Reroll{}, GoOn{}};
  for (int index = 0; index < Offer::mostRings; ++index)
    actions.insert(actions.end(),
                   {Travel{index}, TakeRing{index}, BuyRing{index}, BuyGem{index}, TakeRelic{index},
                    Recruit{index, 0}, Recruit{index, 1}, Choose{index}, EnterPortal{index}});
  for (const Gem gem : every<Gem>()) actions.emplace_back(Merge{gem});
  const std::vector<Place> places = run.holdings.jewellery.places();
  for (const Place place : places) {
    actions.emplace_back(Hone{place});
    if (run.phase != Phase::Forge) continue;
    for (const Place taken : places) actions.emplace_back(Fuse{place, taken});
  }
  return legalOf(std::move(actions), {sight, lineup});
}

std::vector<Action> legalEdits(Sight sight) {
  const auto& [content, run] = sight;
  std::vector<Action> actions{Undo{}};
  for (int step = 0; step < sizeOf(content.studies); ++step) actions.emplace_back(Study{step});
  for (int stance = 0; stance < sizeOf(content.stances); ++stance)
    actions.insert(actions.end(), {TakeStance{Side::Left, stance}, TakeStance{Side::Right, stance}});
  for (const Place place : run.holdings.jewellery.places()) {
    actions.insert(actions.end(), {Melt{place}, Raise{place}});
    for (int gild = 0; gild < sizeOf(content.gilds); ++gild) actions.emplace_back(Gild{place, gild});
    for (int index = 0; index < content.tuning.pouch; ++index) actions.emplace_back(Move{place, {{}, index}});
    for (int knuckle = 0; knuckle < knuckleCount; ++knuckle)
      actions.insert(actions.end(),
                     {Move{place, {Side::Left, knuckle}}, Move{place, {Side::Right, knuckle}}});
  }
  return legalOf(std::move(actions), {sight, nullptr});
}

}  // namespace srps::circuit
