#include "content/load.h"

#include <bit>
#include <set>

#include "content/common_codecs.h"
#include "content/load_effects.h"
#include "content/load_extras.h"
#include "content/record_codecs.h"
#include "content/rule_pack.h"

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
}

void glossaryEntry(Archive& archive, GlossaryEntry& entry) {
  archive.field("name", entry.name, Text{});
  archive.field("text", entry.text, Text{});
}

void glossary(Archive& archive, Content& content) {
  archive.field("trees", content.treeGlossary, forEachName(glossaryEntry));
  archive.field("strategies", content.strategyGlossary, forEachName(glossaryEntry));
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
    archive.fail("needs a fieldSize that is a power of two");
  }
  // Two places go to the last finalists and one may go to a local.
  archive.field("placesByElo", rules.placesByElo, Between{0, rules.fieldSize - 3});
  archive.field("champion", rules.champion, finalistAward);
  archive.field("runnerUp", rules.runnerUp, finalistAward);
  archive.field("consolationPoints", rules.consolationPoints, points);
}

void milestone(Archive& archive, Milestone& value) {
  archive.field("id", value.id, Text{});
  archive.field("kind", value.kind, name);
  archive.sparseField("value", value.value, count);
  archive.field("message", value.message, Text{});
}

void introPage(Archive& archive, IntroPage& page) {
  archive.field("picture", page.picture, Text{});
  archive.field("text", page.text, Text{});
}

void dialogueBox(Archive& archive, DialogueBox& box) {
  archive.field("expression", box.expression, orNull(name));
  archive.field("text", box.text, Text{});
}

void coachBeat(Archive& archive, CoachBeat& beat) {
  archive.field("id", beat.id, Text{});
  archive.field("boxes", beat.boxes, listOf(dialogueBox, 1));
  archive.sparseField("dismissesItself", beat.dismissesItself, flag);
  archive.sparseField("venue", beat.venue, Between{1, 5});
}

void tuning(Archive& archive, Content& content) {
  archive.field("startingPoints", content.startingPoints, points);
  archive.field("skillCosts", content.skillCosts, listOf(Between{1, 1000}, 4, 4));
  if (content.startingPoints < content.skillCosts.front())
    archive.fail("needs startingPoints that can buy a root");
  archive.field("leafSurcharge", content.leafSurcharge, Between{0, 1000});
  archive.field("readConfidenceCap", content.readConfidenceCap, percent);
  archive.field("items", content.items, itemRules);
  archive.field("npcs", content.npcs, npcRules);
  archive.field("match", content.match, matchRules);
  archive.field("strategies", content.strategies, strategyRules);
  archive.field("elo", content.elo, eloRules);
  archive.field("hallOfFame", content.hallOfFame, hallOfFameRules);
  archive.field("tournaments", content.tournaments, listOf(tournamentRules, 1, 5));
}

auto rivalIn(const Content& content) {
  return [&content](Archive& archive, Rival& rival) {
    archive.field("id", rival.id, Text{});
    archive.field("name", rival.persona.name, Text{});
    archive.field("city", rival.persona.city, Text{});
    archive.field("portraitId", rival.persona.portrait, Portrait{content});
    archive.field("greeting", rival.persona.greeting, Text{});
    archive.field("winLine", rival.persona.winLine, Text{});
    archive.field("loseLine", rival.persona.loseLine, Text{});
    archive.field("rivalLine", rival.persona.rivalLine, Text{});
    archive.field("replies", rival.persona.replies, forEachName(Text{}));
    archive.field("tournamentLevel", rival.level, Between{1, content.topTier()});
    archive.field("startingElo", rival.startingElo, elo);
    archive.field("primaryTree", rival.primaryTree, name);
    archive.field("secondaryTree", rival.secondaryTree, orNull(name));
    if (rival.secondaryTree == rival.primaryTree) archive.fail("has the same tree as primary and secondary");
    playbookKeys(archive, rival.playbook);
    archive.field("powerupStrategy", rival.powerupPolicy, name);
  };
}

/// A list of records whose ids all differ.
template <class Codec>
auto recordsOf(Codec record) {
  return [record](Archive& archive, auto& records) {
    listOf(record, 1, 1000)(archive, records);
    std::set<std::string> ids;
    for (const auto& each : records) {
      if (!ids.insert(each.id).second) archive.fail(concat("has the id \"", each.id, "\" twice"));
    }
  };
}

void checkFieldsCanBeFilled(const Content& content, std::string_view fileName) {
  for (int tier = 1; tier <= content.topTier(); ++tier) {
    const TournamentRules& rules = content.tournament(tier);
    const int eligible = countIf(content.roster, [tier](const Rival& rival) { return rival.level <= tier; });
    if (eligible < rules.fieldSize) {
      throw DataError(concat(fileName, ": the ", rules.name, " Championship needs ", rules.fieldSize,
                             " eligible rivals and has ", eligible));
    }
  }
}

/// A rival to whom a rule pack has given a playbook keeps it.
void appointOracles(Content& content, const std::vector<Rival>& unpacked) {
  for (std::size_t place = 0; place < unpacked.size(); ++place) {
    Rival& rival = content.roster[place];
    if (rival.playbook != unpacked[place].playbook) continue;
    const auto isStronger = [&](const Rival& other) { return other.startingElo > rival.startingElo; };
    if (countIf(content.roster, isStronger) < content.npcs.oracles) rival.playbook = {Strategy::Oracle};
  }
}

std::vector<Strategy> strategiesOf(const std::vector<Rival>& roster) {
  std::vector<Strategy> strategies;
  for (const Strategy strategy : every<Strategy>()) {
    const auto hasIt = [strategy](const Rival& rival) { return rival.playbook.has(strategy); };
    if (std::ranges::any_of(roster, hasIt)) strategies.push_back(strategy);
  }
  return strategies;
}

template <class T, class Codec>
void readFile(const DataFiles& files, std::string_view fileName, T& value, const Codec& codec) {
  const auto file = files.find(fileName);
  if (file == files.end()) throw DataError(concat(fileName, ": is missing"));
  Archive::read(fileName, file->second, [&](Archive& archive) { codec(archive, value); });
}

void readTuning(const DataFiles& files, Difficulty difficulty, Content& content) {
  std::string base;
  std::string changes;
  readFile(files, "tuning.json", base, rawJson);
  readFile(files, "difficulties.json", content.difficultyGlossary, [&](Archive& archive, auto& entries) {
    forEachName(glossaryEntry)(archive, entries);
    archive.member(nameOf(difficulty)).field("tuning", changes, rawJson);
  });
  Archive::read("tuning.json", patched(base, changes), [&](Archive& archive) { tuning(archive, content); });
}

}  // namespace

void describeTuning(Archive& archive, Content& content) { tuning(archive, content); }

void describeRival(Archive& archive, const Content& content, Rival& rival) {
  rivalIn(content)(archive, rival);
}

void describeBeat(Archive& archive, CoachBeat& beat) { coachBeat(archive, beat); }

void checkFields(const Content& content, std::string_view fileName) {
  checkFieldsCanBeFilled(content, fileName);
}

Content loadContent(const DataFiles& files, Difficulty difficulty, BehaviourFinder findBehaviour) {
  Content content;
  readTuning(files, difficulty, content);
  readFile(files, "milestones.json", content.milestones, recordsOf(milestone));
  readFile(files, "portraits.json", content.portraits, listOf(Text{}, 1));
  readFile(files, "roster.json", content.roster, recordsOf(rivalIn(content)));
  readFile(files, "intro.json", content.intro, listOf(introPage, 1));
  readFile(files, "jessie.json", content.beats, recordsOf(coachBeat));
  readFile(files, "glossary.json", content, glossary);
  readFile(files, "skills.json", content,
           [&](Archive& archive, Content& into) { readSkills(archive, into, findBehaviour); });
  readFile(files, "powerups.json", content,
           [&](Archive& archive, Content& into) { readPowerups(archive, into, findBehaviour); });
  readFile(files, "achievements.json", content, readAchievements);
  readFile(files, "codex.json", content, readCodex);
  readFile(files, "side_games.json", content, readSideGames);
  checkFieldsCanBeFilled(content, "roster.json");
  const std::vector<Rival> unpacked = content.roster;
  if (const auto pack = files.find(rulePackFile); pack != files.end())
    applyRulePack(content, pack->first, pack->second);
  appointOracles(content, unpacked);
  content.index = indexEffects(content.effects, sizeOf(content.skillCosts));
  content.strategiesInPlay = strategiesOf(content.roster);
  return content;
}

}  // namespace srps
