#include "circuit/content/codecs.h"

namespace srps::circuit {
namespace {

constexpr codec::Between percent{0, 10'000};
constexpr codec::Between small{0, 1000};
constexpr codec::Between positive{1, 1000};
constexpr codec::Between level{1, topLevel};

void readRound(Archive& archive, RoundTuning& round) {
  archive.field("windedPercent", round.windedPercent, small);
  archive.field("critPercent", round.critPercent, small);
  archive.field("speedToCritPercent", round.speedToCritPercent, small);
  archive.field("mostDodge", round.mostDodge, codec::Between{0, 99});
  archive.field("weakness", round.weakness, small);
  archive.field("worldPercent", round.worldPercent, codec::Between{0, 100});
  archive.field("fatigueFrom", round.fatigueFrom, positive);
  archive.field("fatiguePercent", round.fatiguePercent, positive);
  archive.field("paidWins", round.paidWins, small);
  archive.field("mirrorEvery", round.mirrorEvery, positive);
  archive.field("mostRevival", round.mostRevival, codec::Between{1, 50});
  archive.field("crewShare", round.crewShare, small);
  archive.field("followsTemper", round.followsTemper, codec::percent);
  archive.field("bossLeans", round.bossLeans, codec::percent);
  archive.field("ordinaryBlow", round.ordinaryBlow, positive);
  archive.field("ordinaryHits", round.ordinaryHits, positive);
}

void readDepth(Archive& archive, Depth& depth) {
  archive.field("foeLife", depth.foeLife, percent);
  archive.field("lifePerStop", depth.lifePerStop, small);
  archive.field("foeLevel", depth.foeLevel, level);
  archive.field("foePower", depth.foePower, codec::Between{-100, 1000});
  archive.field("crews", depth.crews, codec::forEachName(codec::Between{1, Tuning::mostInCrew}));
  archive.field("instead", depth.instead, codec::listOf(codec::name, 1, 3));
  archive.field("offerLevel", depth.offerLevel, level);
  archive.field("gates", depth.gates, codec::listOf(readRunRequirement));
}

void readSteps(Archive& archive, std::vector<Step>& steps, int mostWorlds) {
  Features open;
  const auto readStep = [&](Archive& place, Step& step) {
    std::vector<Feature> adds;
    place.field("text", step.text, codec::wording);
    place.field("adds", adds, codec::listOf(codec::name));
    for (const Feature feature : adds) open[feature] = true;
    step.features = open;
    place.field("worlds", step.worlds, codec::Between{1, mostWorlds});
    place.field("foeLife", step.foeLife, positive);
    place.field("foePower", step.foePower, small);
    place.sparseField("needsAWin", step.needsAWin, codec::flag);
    place.sparseField("dealtBouts", step.dealtBouts, small);
  };
  codec::listOf(readStep, 1)(archive, steps);
}

void readDrop(Archive& archive, Drop& drop) {
  archive.field("oneOf", drop.oneOf, codec::listOf(codec::name));
  archive.sparseField("redGem", drop.redGem, codec::percent);
}

void readForge(Archive& archive, ForgeTuning& forge) {
  archive.field("rings", forge.rings, codec::Between{1, 4});
  archive.field("ringPrices", forge.ringPrices, codec::arrayOf(positive));
  archive.field("gems", forge.gems, codec::listOf(codec::name, 0, 3));
  archive.field("markUp", forge.markUp, small);
  archive.field("rerollPrice", forge.rerollPrice, positive);
  archive.field("fusePrice", forge.fusePrice, positive);
  archive.field("gemsToMerge", forge.gemsToMerge, positive);
}

void readMastery(Archive& archive, MasteryTuning& mastery) {
  archive.field("firstBar", mastery.firstBar, positive);
  archive.field("barGrowth", mastery.barGrowth, small);
  archive.field("advantage", mastery.advantage, small);
  archive.field("advantagePerMiss", mastery.advantagePerMiss, small);
}

void readHeats(Archive& archive, std::vector<Hardship>& heats) {
  Hardship sum;
  const auto readHeat = [&](Archive& place, Hardship& heat) {
    const auto add = [&](std::string_view key, int& total) {
      int more = 0;
      place.sparseField(key, more, codec::Between{-100, 100});
      total += more;
    };
    place.field("text", sum.text, codec::wording);
    add("foeLife", sum.foeLife);
    add("leaderLife", sum.leaderLife);
    add("foePower", sum.foePower);
    add("life", sum.life);
    add("healing", sum.healing);

    add("hazardChance", sum.hazardChance);
    add("followsTemper", sum.followsTemper);
    heat = sum;
  };
  codec::listOf(readHeat, 1, 16)(archive, heats);
}

}  // namespace

void readTuning(Archive& archive, Tuning& tuning) {
  archive.field("round", tuning.round, readRound);
  archive.field("levels", tuning.levels, codec::arrayOf(positive));
  archive.field("radarLevels", tuning.radarLevels, codec::arrayOf(positive));
  archive.field("life", tuning.life, positive);
  archive.field("shields", tuning.shields, small);
  archive.field("pouch", tuning.pouch, codec::Between{1, 4});
  archive.field("draft", tuning.draft, codec::Between{1, 4});
  archive.field("withheldPercent", tuning.withheldPercent, codec::Between{0, 75});
  archive.field("restPercent", tuning.restPercent, small);
  archive.field("portalPercent", tuning.portalPercent, small);
  archive.field("richPercent", tuning.richPercent, small);
  archive.field("waveLife", tuning.waveLife, positive);
  archive.field("hazardChance", tuning.hazardChance, codec::percent);
  archive.field("worth", tuning.worth, codec::forEachName(positive));
  archive.field("drops", tuning.drops, codec::forEachName(readDrop));
  archive.field("forge", tuning.forge, readForge);
  archive.field("mastery", tuning.mastery, readMastery);
  archive.field("heats", tuning.heats, readHeats);
  archive.field("map", tuning.map, codec::listOf(codec::listOf(codec::name, 1), 2, Tuning::mostRows));
  archive.field("depths", tuning.depths, codec::listOf(readDepth, 1));
  archive.field("steps", tuning.steps, [&](Archive& place, std::vector<Step>& steps) {
    readSteps(place, steps, sizeOf(tuning.depths));
  });
}

}  // namespace srps::circuit
