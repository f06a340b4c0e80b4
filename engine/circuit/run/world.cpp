#include "circuit/run/world.h"

namespace srps::circuit {
namespace {

template <class Record, class Predicate>
std::vector<int> shuffledWhere(const std::vector<Record>& records, Dice& dice, Predicate isWanted) {
  std::vector<int> found;
  for (int index = 0; index < sizeOf(records); ++index) {
    if (isWanted(index)) found.push_back(index);
  }
  dice.shuffle(found);
  return found;
}

std::optional<Rank> leaderAt(StopKind kind) {
  return kind <= StopKind::Boss ? std::optional(static_cast<Rank>(kind)) : std::nullopt;
}

/// Minions stand in front of their leader, who is whichever has led least in this world.
std::vector<int> drawCrew(const Content& content, const RunView& run, Rank leader, std::vector<int>& leaders,
                          Dice& dice) {
  const auto ofRank = [&](Rank rank) {
    return shuffledWhere(content.foes, dice, [&](int foe) {
      return content.foes[foe].rank == rank && content.foes[foe].world == run.worlds.back();
    });
  };
  const int size = content.tuning.depths[run.depth()].crews[leader];
  std::vector<int> crew = ofRank(Rank::Minion);
  crew.resize(std::min(sizeOf(crew), size));
  if (leader == Rank::Minion) return crew;
  crew.back() =
      std::ranges::min(ofRank(leader), {}, [&](int foe) { return std::ranges::count(leaders, foe); });
  leaders.push_back(crew.back());
  return crew;
}

/// The first kind of the pool is always among them.
std::vector<StopKind> drawKinds(std::vector<StopKind> pool, const Features& features, Dice& dice) {
  if (!features[Feature::Forge]) std::erase(pool, StopKind::Forge);
  std::span others = std::span(pool).subspan(1);
  dice.shuffle(others);
  if (pool.size() > 2) pool.resize(2 + dice.below(2));
  dice.shuffle(pool);
  return pool;
}

/// Walks along both rows at once, joining the stops that it is at.
void join(std::vector<Stop>& row, int widthOfNext, Dice& dice) {
  const int width = sizeOf(row);
  row[0].next = {0};
  for (int from = 0, to = 0; from + 1 < width || to + 1 < widthOfNext;) {
    const int lead = (from + 1) * widthOfNext - (to + 1) * width;
    const bool movesFrom =
        to + 1 == widthOfNext || (from + 1 < width && (lead != 0 ? lead < 0 : dice.below(2) == 0));
    ++(movesFrom ? from : to);
    row[from].next.push_back(to);
  }
}

}  // namespace

int drawFirstWorld(const Content& content, Dice& dice) {
  return shuffledWhere(content.worlds, dice,
                       [&](int world) { return !content.worlds[world].revealsEsoterics; })
      .front();
}

Map drawMap(const Content& content, const RunView& run, Dice& dice) {
  Map map;
  std::vector<int> leaders;
  for (const std::vector<StopKind>& pool : content.tuning.map) {
    std::vector<Stop> row;
    for (const StopKind kind : drawKinds(pool, featuresOf(content, run), dice)) {
      row.push_back({kind});
      if (const std::optional<Rank> leader = leaderAt(kind))
        row.back().foes = drawCrew(content, run, *leader, leaders, dice);
    }
    if (!map.empty()) join(map.back(), sizeOf(row), dice);
    map.push_back(std::move(row));
  }
  return map;
}

std::vector<Portal> drawPortals(const Content& content, const RunView& run, Dice& dice) {
  constexpr int mostRich = 2;
  if (sizeOf(run.worlds) == content.tuning.steps[run.step].worlds) return {};
  const std::vector<int> worlds =
      shuffledWhere(content.worlds, dice, [&](int world) { return !contains(run.worlds, world); });
  std::vector<Portal> portals{{worlds[0]}};
  if (!featuresOf(content, run)[Feature::Portals]) return portals;
  const std::vector<int> gates =
      shuffledWhere(content.tuning.depths[run.depth()].gates, dice, [](int) { return true; });
  for (int rich = 0; rich < std::min(mostRich, sizeOf(gates)); ++rich)
    portals.push_back({worlds[(rich + 1) % sizeOf(worlds)], gates[rich]});
  return portals;
}

std::vector<Ring> drawRings(const Content& content, const RunView& run, int count, Dice& dice) {
  std::vector<int> kinds = shuffledWhere(content.rings, dice, [&](int index) {
    const RingKind& kind = content.rings[index];
    return kind.isOfUse(featuresOf(content, run)) &&
           (kind.category != Category::Esoteric || run.knowsEsoterics);
  });
  const bool isOfBoss = run.stop().kind == StopKind::Boss;
  if (isOfBoss) {
    const Jewellery& owned = run.holdings.jewellery;
    for (const Place place : owned.places()) {
      if (sizeOf(kinds) > count) std::erase(kinds, owned.at(place)->kind);
    }
  }
  const int level = content.tuning.depths[run.depth()].offerLevel + (run.isRich ? 1 : 0) + (isOfBoss ? 1 : 0);
  std::vector<Ring> rings(std::min({count, Offer::mostRings, sizeOf(kinds)}));
  for (int index = 0; index < sizeOf(rings); ++index)
    rings[index] = {kinds[index], std::min(level, topLevel)};
  return rings;
}

Purse drawDrops(const Content& content, const RunView& run, Dice& dice) {
  Purse gems;
  if (!featuresOf(content, run)[Feature::Gems]) return gems;
  for (const int foe : run.stop().foes) {
    const Drop& drop = content.tuning.drops[content.foes[foe].rank];
    if (!drop.oneOf.empty()) gems[dice.pickFrom(drop.oneOf)] += run.isRich ? 2 : 1;
    if (dice.decides(drop.redGem)) ++gems[Gem::Red];
  }
  return gems;
}

}  // namespace srps::circuit
