#include "circuit/sim/building.h"

#include <utility>

#include "circuit/hands/radar.h"
#include "circuit/run/gems.h"
#include "circuit/sim/best.h"

namespace srps::circuit {
namespace {

struct Spot {
  Place place;
  int gain = 0;
};

class Builder {
 public:
  explicit Builder(const Run& run) : run_(run), content_(run.content()), view_(run.view()) {}

  Action choose(Dice& dice) {
    if (const std::optional<Action> edit = improve()) return *edit;
    switch (view_.phase) {
      case Phase::Reward:
      case Phase::Opening: return draft();
      case Phase::Rest: return rest();
      case Phase::Forge: return shop();
      case Phase::Portal: return run_.choices().back();
      case Phase::Map: return travel(dice);
      case Phase::Relic: return TakeRelic{};
      case Phase::Recruit:
        return run_.check(Recruit{0, sizeOf(view_.crew)}) ? Action(GoOn{}) : Recruit{0, sizeOf(view_.crew)};
      default: return dice.pickFrom(run_.choices());
    }
  }

 private:
  const Jewellery& jewellery() const { return view_.holdings.jewellery; }
  bool isLow() const { return view_.holdings.life * 3 < run_.sight().fullLife() * 2; }

  /// From wearing `ring` at that place, instead of whatever is there.
  int gainOf(const Ring& ring, Place place) {
    if (!sparring_) {
      sparring_ = run_.sight().sparring({});
      for (const Side side : every<Side>()) powers_[side] = sparring_->powerWith(jewellery().hands, side);
    }
    Hands hands = jewellery().hands;
    hands[*place.side][place.index] = ring;
    return sparring_->powerWith(hands, *place.side) - powers_[*place.side];
  }

  /// The first knuckle that each hand has open to it, or with `isThorough` all of them.
  std::optional<Spot> bestSpotFor(const Ring& ring, bool isThorough) {
    std::vector<Spot> spots;
    for (const Side side : every<Side>()) {
      for (int knuckle = 0; knuckle < knuckleCount; ++knuckle) {
        Hand hand = jewellery().hands[side];
        if (std::exchange(hand[knuckle], ring) || !isWellWorn(content_, hand)) continue;
        spots.push_back({{side, knuckle}, gainOf(ring, {side, knuckle})});
        if (!isThorough) break;
      }
    }
    if (spots.empty()) return std::nullopt;
    // A hand with fewer rings is given the benefit of the doubt, since each is winded in turn.
    return bestOf(spots, [](const Spot& spot) { return spot.gain * 2 - rowOf(spot.place.index) * 3; });
  }

  /// The most promising of the worn rings below the top level, for which `isAllowed` holds.
  template <class Predicate>
  std::optional<Place> bestToRaise(Predicate isAllowed) const {
    std::vector<Place> places = jewellery().places();
    std::erase_if(places, [&](Place place) { return !place.side || !isAllowed(*jewellery().at(place)); });
    if (places.empty()) return std::nullopt;
    return bestOf(places, [&](Place place) {
      const Ring& ring = *jewellery().at(place);
      return reachOf(content_, place.index) * ring.level *
             (1 + content_.rings[ring.kind].radar[Axis::Offence]);
    });
  }

  std::optional<Action> improve() {
    if (!jewellery().pouch.empty()) {
      const std::optional<Spot> spot = bestSpotFor(jewellery().pouch[0], true);
      return spot ? Action(Move{{}, spot->place}) : Melt{};
    }
    for (int step = 0; step < sizeOf(content_.studies) && view_.holdings.points > 0; ++step) {
      if (!run_.check(Study{step})) return Study{step};
    }
    const Purse& gems = view_.holdings.gems;
    if (gems == Purse()) return std::nullopt;
    if (const auto place = bestToRaise([&](const Ring& ring) { return gemToRaise(gems, ring).has_value(); }))
      return Raise{*place};
    if (const auto place = bestToRaise([&](const Ring& ring) { return gems[Gem::Red] > 0 && !ring.gild; }))
      return Gild{*place, 0};
    return std::nullopt;
  }

  Action draft() {
    Action best = TakeGems{};
    int most = 0;
    for (int index = 0; index < sizeOf(view_.offer.rings); ++index) {
      const std::optional<Spot> spot = bestSpotFor(view_.offer.rings[index], false);
      if (!spot || spot->gain <= most) continue;
      best = TakeRing{index};
      most = spot->gain;
    }
    return best;
  }

  Action rest() const {
    const std::optional<Place> place = bestToRaise([](const Ring& ring) { return ring.level < topLevel; });
    return place && !isLow() ? Action(Hone{*place}) : Sleep{};
  }

  Action shop() const { return run_.check(BuyRing{}) ? Action(GoOn{}) : BuyRing{}; }

  Action travel(Dice& dice) const {
    std::vector<int> ways = view_.waysOn();
    dice.shuffle(ways);
    return Travel{bestOf(ways, [&](int way) {
      const StopKind kind = view_.map[view_.path.size()][way].kind;
      return (kind == StopKind::Rest && isLow() ? 2 : 0) + (kind != StopKind::Forge ? 1 : 0);
    })};
  }

  const Run& run_;
  const Content& content_;
  const RunView& view_;
  std::optional<Sparring> sparring_;
  Per<Side, int> powers_;
};

}  // namespace

Action buildGreedily(const Run& run, Dice& dice) { return Builder(run).choose(dice); }

}  // namespace srps::circuit
