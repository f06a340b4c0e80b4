#include <numeric>

#include "circuit/hands/radar.h"
#include "circuit/run/view.h"

namespace srps::circuit {
namespace {

/// What `valueOf` makes of each worn ring, summed or at its greatest.
template <class ValueOf>
std::pair<int, int> sumAndMost(const Hands& hands, const ValueOf& valueOf) {
  std::pair<int, int> result;
  for (const Hand& hand : hands.values) {
    for (const std::optional<Ring>& ring : hand) {
      const int value = ring ? valueOf(*ring) : 0;
      result = {result.first + value, std::max(result.second, value)};
    }
  }
  return result;
}

int valueOfBuild(Sight sight, const Clause& clause) {
  const Holdings& held = sight.run.holdings;
  const Hands& hands = held.jewellery.hands;
  const auto hasTag = [&](const Ring& ring) {
    const auto fits = [&](int kind) { return sight.content.rings[kind].hasTag(clause.tag); };
    return fits(ring.kind) || (ring.second && fits(*ring.second)) ? 1 : 0;
  };
  switch (clause.fact) {
    case Fact::Life: return held.life;
    case Fact::Rings: return sumAndMost(hands, hasTag).first;
    case Fact::Level: return sumAndMost(hands, [](const Ring& ring) { return ring.level; }).second;
    case Fact::Pouch: return sizeOf(held.jewellery.pouch);
    case Fact::Gems: return std::accumulate(held.gems.values.begin(), held.gems.values.end(), 0);
    case Fact::Power: return sight.sparring(hands).totalPower();
    case Fact::Pairs: return sizeOf(sight.namedPairs());
    case Fact::Melted: return held.melted;
    case Fact::Studied: return sizeOf(held.studied);
    case Fact::Crew: return sizeOf(sight.run.crew);
    case Fact::Relics: return sizeOf(sight.run.relics);
    case Fact::Packs: return sizeOf(sight.run.packs);
    default: return sight.run.graveyard();
  }
}

}  // namespace

int Sight::levelOf(Axis axis) const {
  return hundredthsOfLevel(content, radarOf(content, run.holdings.jewellery.hands)[axis]) / 100;
}

std::vector<const Pair*> Sight::namedPairs() const {
  std::vector<const Pair*> pairs;
  for (const Side side : every<Side>()) {
    for (const Link& link : linksOf(rules(), run.holdings.jewellery.hands, side, run.holdings.stances)) {
      if (link.pair != nullptr && link.pair->isNamed() && !contains(pairs, link.pair))
        pairs.push_back(link.pair);
    }
  }
  return pairs;
}

int Sight::valueOf(const Clause& clause) const {
  const auto hasTag = [&](int foe) { return content.foes[foe].hasTag(clause.tag); };
  if (const std::optional<Axis> axis = axisOf(clause.fact)) return levelOf(*axis);
  switch (clause.fact) {
    case Fact::Worlds:
      return countIf(run.worlds,
                     [&](int each) { return clause.tag.empty() || content.worlds[each].id == clause.tag; });
    case Fact::Bouts: return run.bouts;
    case Fact::Rounds: return run.rounds;
    case Fact::Beaten: return countIf(run.beaten, hasTag);
    case Fact::Facing:
      return static_cast<int>(run.isInBout() && hasTag(run.stop().foes[run.bout.corners[Seat::Foe].front]));
    case Fact::BestRound: return run.ledger.bestRound;
    case Fact::School: return static_cast<int>(content.schools[run.terms.school].id == clause.tag);
    case Fact::Heat: return run.terms.heat;
    case Fact::Daily: return static_cast<int>(run.day.has_value());
    case Fact::Victory:
      return static_cast<int>(run.phase == Phase::Won && run.worlds.size() == content.tuning.depths.size());
    case Fact::Counted: return run.ledger.counts[*named<Count>(clause.tag)];
    default: return valueOfBuild(*this, clause);
  }
}

bool Sight::holds(const Requirement& requirement) const {
  return requirement.holds([&](const Clause& clause) { return valueOf(clause); });
}

}  // namespace srps::circuit
