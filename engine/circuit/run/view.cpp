#include "circuit/run/view.h"

#include <numeric>

#include "circuit/hands/radar.h"

namespace srps::circuit {

const Features& featuresOf(const Content& content, const RunView& run) {
  return content.tuning.steps[run.step].features;
}

Arena arenaOf(const Content& content, const RunView& run) {
  Arena arena{&content, featuresOf(content, run)};
  if (arena.features[Feature::Elements]) arena.favoured = content.worlds[run.worlds.back()].element;
  return arena;
}

const Ability& relicOf(const Content& content, const RunView& run) {
  return content.relics[content.schools[run.school].relic];
}

Kit foeKitOf(const Content& content, const RunView& run, int foe, int row) {
  const Depth& depth = content.tuning.depths[run.depth()];
  const int life = (depth.foeLife + row * depth.lifePerStop) * content.tuning.steps[run.step].foeLife / 100;
  return kitOf(arenaOf(content, run), content.foes[foe], depth.foeLevel,
               life + (run.isRich ? life * content.tuning.richPercent / 100 : 0));
}

Sparring sparringOf(const Content& content, const RunView& run, const Hands& hands) {
  return {arenaOf(content, run), hands, &relicOf(content, run), run.graveyard()};
}

int valueOf(const Content& content, const RunView& run, const Clause& clause) {
  const Jewellery& jewellery = run.holdings.jewellery;
  const auto hasTag = [&](int foe) { return content.foes[foe].hasTag(clause.tag); };
  if (const std::optional<Axis> axis = axisOf(clause.fact))
    return hundredthsOfLevel(content, radarOf(content, jewellery.hands)[*axis]) / 100;
  switch (clause.fact) {
    case Fact::Life: return run.holdings.life;
    case Fact::Rings: return sizeOf(jewellery.places()) - sizeOf(jewellery.pouch);
    case Fact::Pouch: return sizeOf(jewellery.pouch);
    case Fact::Gems:
      return std::accumulate(run.holdings.gems.values.begin(), run.holdings.gems.values.end(), 0);
    case Fact::Power: return sparringOf(content, run, jewellery.hands).totalPower();
    case Fact::Worlds: return sizeOf(run.worlds);
    case Fact::Bouts: return run.bouts;
    case Fact::Rounds: return run.rounds;
    case Fact::Melted: return run.holdings.melted;
    case Fact::Beaten: return countIf(run.beaten, hasTag);
    case Fact::Facing:
      return run.isInBout() && hasTag(run.stop().foes[run.bout.corners[Seat::Foe].front]) ? 1 : 0;
    default: return run.graveyard();
  }
}

bool holds(const Content& content, const RunView& run, const Requirement& requirement) {
  return requirement.holds([&](const Clause& clause) { return valueOf(content, run, clause); });
}

const Requirement* gateOf(const Content& content, const RunView& run, const Portal& portal) {
  return portal.gate ? &content.tuning.depths[run.depth()].gates[*portal.gate] : nullptr;
}

}  // namespace srps::circuit
