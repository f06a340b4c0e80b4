#include "circuit/run/world.h"

namespace srps::circuit {
namespace {

std::vector<int> shuffled(std::vector<int> places, Dice& dice) {
  dice.shuffle(places);
  return places;
}

std::vector<int> foesOf(Sight sight, Rank rank, int world, Dice& dice) {
  const std::vector<Foe>& foes = sight.content.foes;
  return shuffled(
      placesWhere(sizeOf(foes), [&](int foe) { return foes[foe].rank == rank && foes[foe].world == world; }),
      dice);
}

/// Minions stand in front of their leader, who is whichever has led least in this world.
std::vector<int> drawCrew(Sight sight, StopKind kind, std::vector<int>& leaders, Dice& dice) {
  std::vector<int> crew = foesOf(sight, Rank::Minion, sight.run.worlds.back(), dice);
  // The second has strayed from any world that the run has been to, so that crews differ.
  const int stray = foesOf(sight, Rank::Minion, dice.pickFrom(sight.run.worlds), dice).front();
  if (!contains(crew, stray)) crew.insert(crew.begin() + 1, stray);
  if (kind == StopKind::Wave) {
    for (int again = 0; sizeOf(crew) < Tuning::mostInWave; ++again) crew.push_back(crew[again]);
    crew.resize(Tuning::mostInWave);
    return crew;
  }
  const auto leader = static_cast<Rank>(kind);
  crew.resize(std::min(sizeOf(crew), sight.depth().crews[leader]));
  if (leader == Rank::Minion) return crew;
  crew.back() = std::ranges::min(foesOf(sight, leader, sight.run.worlds.back(), dice), {},
                                 [&](int foe) { return std::ranges::count(leaders, foe); });
  leaders.push_back(crew.back());
  return crew;
}

bool isOpen(StopKind kind, const Features& features) {
  switch (kind) {
    case StopKind::Wave: return features[Feature::Hazards];
    case StopKind::Forge: return features[Feature::Forge];
    case StopKind::Event: return features[Feature::Events];
    case StopKind::Crew: return features[Feature::Crew];
    default: return true;
  }
}

/// The first kind of the pool that is open is always among them.
std::vector<StopKind> drawKinds(std::vector<StopKind> pool, const Features& features, Dice& dice) {
  std::erase_if(pool, [&](StopKind kind) { return !isOpen(kind, features); });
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

bool isOfUse(const Spoils& spoils, Sight sight) {
  const Features& features = sight.features();
  return (spoils.relic == 0 || features[Feature::Relics]) &&
         (spoils.points == 0 || features[Feature::Paths]) && (!spoils.pack || features[Feature::Packs]);
}

bool suits(const Encounter& encounter, Sight sight) {
  return encounter.world.value_or(sight.run.worlds.back()) == sight.run.worlds.back() &&
         std::ranges::all_of(encounter.options, [&](const Option& option) {
           return isOfUse(option.success.gives, sight) && isOfUse(option.failure.gives, sight) &&
                  isOfUse(option.extra, sight);
         });
}

}  // namespace

int drawFirstWorld(const Content& content, Dice& dice) {
  return dice.pickFrom(placesWhere(sizeOf(content.worlds),
                                   [&](int world) { return !content.worlds[world].revealsEsoterics; }));
}

Map drawMap(Sight sight, Dice& dice) {
  const Tuning& tuning = sight.content.tuning;
  const Chance hazards = tuning.hazardChance + Chance::percent(sight.hardship().hazardChance);
  Map map;
  std::vector<int> leaders;
  for (const std::vector<StopKind>& pool : tuning.map) {
    std::vector<Stop> row;
    for (const StopKind kind : drawKinds(pool, sight.features(), dice)) {
      Stop& stop = row.emplace_back(Stop{kind});
      if (!isABout(kind)) continue;
      stop.foes = drawCrew(sight, kind, leaders, dice);
      stop.hasHazard = sight.features()[Feature::Hazards] && !map.empty() && kind != StopKind::Boss &&
                       dice.decides(hazards);
    }
    if (!map.empty()) join(map.back(), sizeOf(row), dice);
    map.push_back(std::move(row));
  }
  return map;
}

std::vector<Portal> drawPortals(Sight sight, Dice& dice) {
  constexpr int mostRich = 2;
  const RunView& run = sight.run;
  if (sizeOf(run.worlds) == sight.content.tuning.steps[run.terms.step].worlds) return {};
  const std::vector<int> worlds = shuffled(
      placesWhere(sizeOf(sight.content.worlds), [&](int world) { return !contains(run.worlds, world); }),
      dice);
  std::vector<Portal> portals{{worlds[0]}};
  if (!sight.features()[Feature::Portals]) return portals;
  const std::vector<int> gates =
      shuffled(placesWhere(sizeOf(sight.depth().gates), [](int) { return true; }), dice);
  for (int rich = 0; rich < std::min(mostRich, sizeOf(gates)); ++rich)
    portals.push_back({worlds[(rich + 1) % sizeOf(worlds)], gates[rich]});
  return portals;
}

int drawEncounter(Sight sight, Dice& dice) {
  const std::vector<Encounter>& all = sight.content.encounters;
  const std::vector<int> fresh = placesWhere(sizeOf(all), [&](int each) {
    return suits(all[each], sight) && !contains(sight.run.encounters, each);
  });
  return fresh.empty() ? dice.below(sizeOf(all)) : dice.pickFrom(fresh);
}

}  // namespace srps::circuit
