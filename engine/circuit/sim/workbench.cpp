#include "circuit/sim/workbench.h"

#include "circuit/advice/advice.h"
#include "circuit/run/gems.h"

namespace srps::circuit {
namespace {

/// Below this, a change is noise.
constexpr float leastGain = 0.002F;

std::optional<Ring>& at(Hands& hands, Place place) { return hands[*place.side][place.index]; }

void keepBetter(std::optional<Idea>& best, const Idea& idea) {
  if (!best || idea.gain > best->gain) best = idea;
}

}  // namespace

std::vector<Place> Workbench::worn() const { return Jewellery{judge_.hands(), {}}.places(); }

void Workbench::swapIfBetter(Place one, std::span<const Place> others, std::vector<Action>& actions) {
  std::optional<Idea> best;
  for (const Place another : others) {
    Hands hands = judge_.hands();
    if (isOnThumb(one.index) != isOnThumb(another.index) || at(hands, one) == at(hands, another)) continue;
    std::swap(at(hands, one), at(hands, another));
    keepBetter(best, {Move{one, another}, gainWith(hands)});
  }
  if (!best || best->gain < leastGain) return;
  Hands hands = judge_.hands();
  std::swap(at(hands, one), at(hands, std::get<Move>(best->action).to));
  judge_.wear(hands);
  actions.push_back(best->action);
}

std::vector<Action> Workbench::placeSpare() {
  const Ring& spare = run_.view().holdings.jewellery.pouch.front();
  const std::optional<Spot> spot = bestSpotFor(run_.content(), judge_, spare);
  if (!spot) return {Melt{}};
  Hands hands = judge_.hands();
  at(hands, spot->place) = spare;
  judge_.wear(hands);
  std::vector<Action> actions{Move{{}, spot->place}};
  swapIfBetter(spot->place, worn(), actions);
  return actions;
}

std::optional<Place> Workbench::raiseBest(Judge& judge, Purse& gems) const {
  const Content& content = run_.content();
  const auto raised = [&](Place place, Gem gem) {
    Hands hands = judge.hands();
    at(hands, place)->level = levelAfter(content, gem, at(hands, place)->level);
    return hands;
  };
  std::optional<std::pair<Place, Gem>> best;
  float most = 0;
  for (const Place place : worn()) {
    const Ring& ring = *judge.hands()[*place.side][place.index];
    const std::optional<Gem> gem = gemToRaise(gems, ring);
    if (!gem || !allows(ring)) continue;
    const float gain = (judge.scoreWith(raised(place, *gem)) - judge.score()) /
                       static_cast<float>(content.tuning.worth[*gem]);
    if (gain <= most) continue;
    most = gain;
    best = {place, *gem};
  }
  if (!best) return std::nullopt;
  judge.wear(raised(best->first, best->second));
  --gems[best->second];
  return best->first;
}

std::optional<Idea> Workbench::bestGild() const {
  std::optional<Idea> best;
  for (const Place place : worn()) {
    for (int gild = 0; gild < sizeOf(run_.content().gilds); ++gild) {
      if (run_.check(Gild{place, gild})) continue;
      Hands hands = judge_.hands();
      at(hands, place)->gild = gild;
      keepBetter(best, {Gild{place, gild}, gainWith(hands)});
    }
  }
  return best;
}

std::vector<Action> Workbench::tidy() {
  const Holdings& held = run_.view().holdings;
  if (!held.jewellery.pouch.empty()) return placeSpare();
  if (const std::optional<Advice> advice = held.points > 0 ? adviceOnPaths(run_) : std::nullopt)
    return {Study{advice->index}};
  // Gems are kept while the stop may still have a use for them.
  if (run_.view().phase != Phase::Map && run_.view().phase != Phase::Portal) return {};
  if (const std::optional<Idea> gild = bestGild()) return {gild->action};
  std::vector<Action> actions;
  Purse gems = held.gems;
  while (const std::optional<Place> place = raiseBest(judge_, gems)) actions.emplace_back(Raise{*place});
  return actions;
}

std::vector<Action> Workbench::rearrange() {
  const Sight sight = run_.sight();
  std::vector<Action> actions;
  const std::vector<Place> places = worn();
  for (std::size_t index = 0; index < places.size(); ++index)
    swapIfBetter(places[index], std::span(places).subspan(index + 1), actions);
  Outfit outfit = sight.outfit();
  outfit.hands = judge_.hands();
  for (int both = 0; both < 2 * sizeOf(sight.content.stances); ++both) {
    const TakeStance take{static_cast<Side>(both % 2), both / 2};
    if (run_.check(take)) continue;
    Outfit tried = outfit;
    tried.stances[take.side][sight.content.stances[take.stance].sign] = take.stance;
    Judge then(sight, tried);
    if (then.score() < judge_.score() * (1 + leastGain)) continue;
    outfit = std::move(tried);
    judge_ = std::move(then);
    actions.emplace_back(take);
  }
  return actions;
}

float Workbench::gainOf(const Ring& ring) const {
  const std::optional<Spot> spot = allows(ring) ? bestSpotFor(run_.content(), judge_, ring) : std::nullopt;
  if (!spot) return -1;
  // It may do better in another's place.
  Workbench then = *this;
  Hands hands = judge_.hands();
  at(hands, spot->place) = ring;
  then.judge_.wear(hands);
  std::vector<Place> prime = worn();
  std::erase_if(
      prime, [&](Place place) { return rowOf(place.index) > 1 || fingerOf(place.index) > Finger::Middle; });
  std::vector<Action> unused;
  then.swapIfBetter(spot->place, prime, unused);
  return then.judge_.score() / judge_.score() - 1;
}

float Workbench::gainOf(const Perk& perk) const { return scoreWith(run_.sight(), perk) / judge_.score() - 1; }

float Workbench::gainOf(Purse gems) const {
  Judge then = judge_;
  while (raiseBest(then, gems)) {
  }
  return then.score() / judge_.score() - 1;
}

float Workbench::gainOfAGem() const {
  Purse gems;
  gems[Gem::Blue] = 1;
  return gainOf(gems) / static_cast<float>(run_.content().tuning.worth[Gem::Blue]);
}

std::optional<Idea> Workbench::bestHone() const {
  std::optional<Idea> best;
  for (const Place place : worn()) {
    Hands hands = judge_.hands();
    if (allows(*at(hands, place)) && ++at(hands, place)->level <= topLevel)
      keepBetter(best, {Hone{place}, gainWith(hands)});
  }
  return best;
}

std::optional<Idea> Workbench::bestFusion() const {
  std::optional<Idea> best;
  const std::vector<Place> places = worn();
  for (const Place kept : places) {
    if (rowOf(kept.index) > 1 || fingerOf(kept.index) > Finger::Middle) continue;
    for (const Place taken : places) {
      if (run_.check(Fuse{kept, taken})) continue;
      Jewellery jewellery{judge_.hands(), {}};
      fuse(jewellery, kept, taken);
      keepBetter(best, {Fuse{kept, taken}, gainWith(jewellery.hands)});
    }
  }
  return best;
}

}  // namespace srps::circuit
