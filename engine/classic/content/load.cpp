#include "classic/content/load.h"

#include <set>

#include "classic/content/common_codecs.h"
#include "classic/content/load_achievements.h"
#include "classic/content/load_effects.h"
#include "classic/content/load_side_games.h"
#include "classic/content/load_story.h"
#include "classic/content/record_codecs.h"
#include "classic/content/rule_pack.h"
#include "json/changes.h"

namespace srps {
namespace {

using namespace codec;

void glossaryEntry(Archive& archive, GlossaryEntry& entry) {
  archive.field("name", entry.name, wording);
  archive.field("text", entry.text, wording);
  archive.sparseField("topic", entry.topic, Text{});
}

void glossary(Archive& archive, Content& content) {
  archive.field("trees", content.treeGlossary, forEachName(glossaryEntry));
  archive.field("strategies", content.strategyGlossary, forEachName(glossaryEntry));
  archive.field("strategies", content.strategyAnswers,
                forEachName([](Archive& entry, Message& answer) { entry.field("answer", answer, wording); }));
}

void milestone(Archive& archive, Milestone& value) {
  archive.field("id", value.id, Text{});
  archive.field("kind", value.kind, name);
  archive.sparseField("value", value.value, count);
  archive.field("message", value.message, wording);
}

void guidePage(Archive& archive, GuidePage& page) {
  archive.field("topic", page.topic, Text{});
  archive.field("name", page.name, wording);
  archive.field("paragraphs", page.paragraphs, listOf(Text{}, 1));
}

void codex(Archive& archive, Content& content) { archive.field("guide", content.guide, listOf(guidePage)); }

void introPage(Archive& archive, IntroPage& page) {
  archive.field("picture", page.picture, Text{});
  archive.field("text", page.text, wording);
}

/// A list of records whose ids all differ.
template <class Codec>
auto recordsOf(Codec record) {
  return [record](Archive& archive, auto& records) {
    listOf(record, 1, 1000)(archive, records);
    std::set<std::string> ids;
    for (const auto& each : records) {
      if (!ids.insert(each.id).second)
        archive.fail(Message::verbatim(concat("has the id \"", each.id, "\" twice")));
    }
  };
}

/// The best-rated of `unpacked`, the roster before any rule pack. What a pack says of a rival stands.
void appointOracles(Content& content, const std::vector<Rival>& unpacked, const std::vector<Rival>& packed) {
  for (std::size_t place = 0; place < unpacked.size(); ++place) {
    const Rival& original = unpacked[place];
    const auto isStronger = [&](const Rival& other) { return other.startingElo > original.startingElo; };
    if (countIf(unpacked, isStronger) >= content.npcs.oracles) continue;
    Rival& rival = content.roster[place];
    if (packed[place].playbook == original.playbook)
      rival.playbook = {Strategy::Oracle, rival.champion ? std::optional(warySwitch) : std::nullopt};
    if (packed[place].startingElo == original.startingElo) rival.startingElo += content.npcs.oracleHeadStart;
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
  if (file == files.end()) throw DataError(fileName, msg("is missing"));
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
  std::string tuning = patched(base, changes);
  if (files.contains(keptTuningFile)) {
    readFile(files, keptTuningFile, changes, rawJson);
    tuning = patched(tuning, changes);
  }
  Archive::read("tuning.json", tuning, [&](Archive& archive) { describeTuning(archive, content); });
}

}  // namespace

Content loadWhatPacksChange(const DataFiles& files, Difficulty difficulty) {
  Content content;
  readTuning(files, difficulty, content);
  readFile(files, "portraits.json", content.portraits, listOf(Text{}, 1));
  readFile(files, "roster.json", content.roster, recordsOf([&](Archive& archive, Rival& rival) {
             // Each rival's own face goes by their id.
             archive.field("id", content.rivalPortraits.emplace_back(), Text{});
             describeRival(archive, content, rival);
           }));
  readFile(files, "jessie.json", content.beats, recordsOf(describeBeat));
  return content;
}

Content loadContent(const DataFiles& files, Difficulty difficulty, BehaviourFinder findBehaviour) {
  Content content = loadWhatPacksChange(files, difficulty);
  readFile(files, "milestones.json", content.milestones, recordsOf(milestone));
  readFile(files, "intro.json", content.intro, listOf(introPage, 1));
  readFile(files, "glossary.json", content, glossary);
  readFile(files, "skills.json", content,
           [&](Archive& archive, Content& into) { readSkills(archive, into, findBehaviour); });
  readFile(files, "powerups.json", content,
           [&](Archive& archive, Content& into) { readPowerups(archive, into, findBehaviour); });
  readFile(files, "achievements.json", content, readAchievements);
  readFile(files, "codex.json", content, codex);
  readFile(files, "side_games.json", content, readSideGames);
  readFile(files, "leading_roles.json", content, readLeadingRoles);
  readFile(files, "goals.json", content.goals, recordsOf(readGoal));
  checkFieldsCanBeFilled(content, "roster.json");
  const std::vector<Rival> unpacked = content.roster;
  if (const auto pack = files.find(rulePackFile); pack != files.end())
    applyRulePack(content, pack->first, pack->second, PackOrigin::Stored);
  const std::vector<Rival> packed = content.roster;
  crownChampions(content, unpacked);
  appointOracles(content, unpacked, packed);
  content.index = indexEffects(content.effects, sizeOf(content.skillCosts));
  content.strategiesInPlay = strategiesOf(content.roster);
  return content;
}

}  // namespace srps
