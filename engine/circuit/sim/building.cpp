#include "circuit/sim/building.h"

#include "circuit/advice/advice.h"
#include "circuit/hands/radar.h"
#include "circuit/run/gems.h"
#include "circuit/sim/best.h"

namespace srps::circuit {
namespace {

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
      case Phase::Relic: return relic();
      case Phase::Recruit:
        return run_.check(Recruit{0, sizeOf(view_.crew)}) ? Action(GoOn{}) : Recruit{0, sizeOf(view_.crew)};
      default: return dice.pickFrom(run_.choices());
    }
  }

 private:
  const Jewellery& jewellery() const { return view_.holdings.jewellery; }
  bool isLow() const { return view_.holdings.life * 3 < run_.sight().fullLife() * 2; }

  const Judge& judge() { return judge_ ? *judge_ : judge_.emplace(run_.sight()); }

  /// On the first knuckle that each hand has open to it.
  float roughScoreWith(const Ring& ring) {
    float best = 0;
    for (const Side side : every<Side>()) {
      Hands hands = jewellery().hands;
      const bool isThumbRing = content_.rings[ring.kind].isForThumb();
      const std::span knuckles =
          std::span(hands[side]).subspan(isThumbRing ? fingerKnuckles : 0, isThumbRing ? 2 : fingerKnuckles);
      const auto open = std::ranges::find(knuckles, std::optional<Ring>());
      if (open == knuckles.end()) continue;
      *open = ring;
      best = std::max(best, judge().scoreWith(hands));
    }
    return best;
  }

  /// The worn ring that looks most worth a level, among those for which `isAllowed` holds.
  template <class Predicate>
  std::optional<Place> bestToRaise(Predicate isAllowed) const {
    std::vector<Place> places = jewellery().places();
    std::erase_if(places, [&](Place place) { return !place.side || !isAllowed(*jewellery().at(place)); });
    if (places.empty()) return std::nullopt;
    return bestOf(places, [&](Place place) {
      const Ring& ring = *jewellery().at(place);
      const Per<Axis, int>& radar = content_.rings[ring.kind].radar;
      return reachOf(content_, place.index) * ring.level * (1 + radar[Axis::Offence] + radar[Axis::Sustain]);
    });
  }

  std::optional<Action> improve() {
    if (!jewellery().pouch.empty()) {
      const std::optional<Spot> spot = bestSpotFor(content_, judge(), jewellery().pouch[0]);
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
    float most = judge().score();
    for (int index = 0; index < sizeOf(view_.offer.rings); ++index) {
      const float score = roughScoreWith(view_.offer.rings[index]);
      if (score <= most) continue;
      best = TakeRing{index};
      most = score;
    }
    return best;
  }

  Action relic() const {
    const std::vector<int>& relics = view_.offer.relics;
    return TakeRelic{relics.size() > 1 && scoreWith(run_.sight(), content_.relics[relics[1]]) >
                                              scoreWith(run_.sight(), content_.relics[relics[0]])
                         ? 1
                         : 0};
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
  std::optional<Judge> judge_;
};

}  // namespace

Action buildGreedily(const Run& run, Dice& dice) { return Builder(run).choose(dice); }

}  // namespace srps::circuit
