#include <bit>

#include "classic/content/common_codecs.h"
#include "classic/content/record_codecs.h"

namespace srps {
namespace {

using namespace codec;

constexpr Between points{0, 10'000};

void matchRules(Archive& archive, MatchRules& rules) {
  archive.field("winsNeeded", rules.winsNeeded, Between{1, 9});
  archive.field("winsNeededInFinal", rules.winsNeededInFinal, Between{1, 9});
  archive.field("tiesBeforeRandom", rules.tiesBeforeRandom, Between{1, 100});
}

void strategyRules(Archive& archive, StrategyRules& rules) {
  archive.field("tiltDeficit", rules.tiltDeficit, Between{1, 9});
  archive.field("historianPercentPerThrow", rules.historianPerThrow, percent);
  archive.field("historianPercentCap", rules.historianCap, percent);
  archive.field("blankPercent", rules.blankChance, percent);
}

void itemRules(Archive& archive, ItemRules& rules) {
  archive.field("slots", rules.slots, Between{1, 6});
  archive.field("loadout", rules.loadout, listOf(name, 0, rules.slots));
  archive.field("dropPercents", rules.dropPercents, listOf(Between{0, 1000}, 1));
  archive.field("upgradePercent", rules.upgradeChance, percent);
}

void npcRules(Archive& archive, NpcRules& rules) {
  archive.field("budgets", rules.budgets, listOf(points, 5, 5));
  archive.field("stipendPerLevel", rules.stipendPerLevel, points);
  archive.field("answerPercentPerLevel", rules.answerPerLevel, percent);
  archive.field("heedHintPercentPerLevel", rules.heedHintPerLevel, percent);
  archive.field("itemPercent", rules.itemChance, percent);
  archive.field("waryLevel", rules.waryLevel, count);
  archive.field("throwsAtSeasonStart", rules.throwsAtSeasonStart, Between{1, 100});
  archive.field("throwsPerMatch", rules.throwsPerMatch, Between{0, 100});
  archive.field("oracles", rules.oracles, count);
  archive.field("oracleHeadStart", rules.oracleHeadStart, Between{0, 2000});
}

void championRules(Archive& archive, ChampionRules& rules) {
  archive.field("count", rules.count, Between{0, 8});
  archive.field("headStart", rules.headStart, Between{0, 2000});
  archive.field("budget", rules.budget, points);
  archive.field("stipend", rules.stipend, points);
  archive.field("items", rules.items, Between{0, 6});
}

void nemesisRules(Archive& archive, NemesisRules& rules) {
  archive.field("on", rules.isOn, flag);
  archive.field("lead", rules.lead, Between{0, 2000});
  archive.field("waryLevel", rules.waryLevel, count);
}

void eloRules(Archive& archive, EloRules& rules) {
  archive.field("playerStart", rules.playerStart, elo);
  archive.field("playerK", rules.playerK, Between{0, 200});
  archive.field("npcK", rules.npcK, Between{0, 200});
  archive.field("bonusCeiling", rules.bonusCeiling, elo);
}

void hallOfFameRules(Archive& archive, HallOfFameRules& rules) {
  archive.field("places", rules.places, Between{1, 100});
  archive.field("seasonWeights", rules.seasonWeights, listOf(Between{0, 100}, 1, 20));
}

void finalistAward(Archive& archive, FinalistAward& award) {
  archive.field("points", award.points, points);
  archive.field("elo", award.elo, Between{0, 500});
}

void tournamentRules(Archive& archive, TournamentRules& rules) {
  archive.field("name", rules.name, Text{});
  archive.field("fieldSize", rules.fieldSize, Between{4, 64});
  if (!std::has_single_bit(static_cast<unsigned>(rules.fieldSize))) {
    archive.fail(msg("needs a fieldSize that is a power of two"));
  }
  // Two places go to the last finalists and one may go to a local.
  archive.field("placesByElo", rules.placesByElo, Between{0, rules.fieldSize - 3});
  archive.field("champion", rules.champion, finalistAward);
  archive.field("runnerUp", rules.runnerUp, finalistAward);
  archive.field("consolationPoints", rules.consolationPoints, points);
}

}  // namespace

void describeTuning(Archive& archive, Content& content) {
  archive.field("startingPoints", content.startingPoints, points);
  archive.field("skillCosts", content.skillCosts, listOf(Between{1, 1000}, 4, 4));
  if (content.startingPoints < content.skillCosts.front())
    archive.fail(msg("needs startingPoints that can buy a root: it gives {points}, and a root costs {cost}",
                     {{"points", content.startingPoints}, {"cost", content.skillCosts.front()}}));
  archive.field("leafSurcharge", content.leafSurcharge, Between{0, 1000});
  archive.field("readConfidenceCap", content.readConfidenceCap, percent);
  archive.field("items", content.items, itemRules);
  archive.field("npcs", content.npcs, npcRules);
  archive.field("champions", content.championRules, championRules);
  archive.field("nemesis", content.nemesis, nemesisRules);
  archive.field("match", content.match, matchRules);
  archive.field("strategies", content.strategies, strategyRules);
  archive.field("elo", content.elo, eloRules);
  archive.field("hallOfFame", content.hallOfFame, hallOfFameRules);
  archive.field("tournaments", content.tournaments, listOf(tournamentRules, 1, 5));
}

}  // namespace srps
