#include "classic/content/load_story.h"

#include "classic/content/common_codecs.h"

namespace srps {

using namespace codec;

void readLeadingRoles(Archive& archive, Content& content) {
  const auto champion = [&](Archive& record, Champion& value) {
    record.field("id", value.rival, idIn(content.roster));
    record.field("epithet", value.epithet, wording);
    record.field("entrance", value.entrance, Text{});
    record.field("adapted", value.adapted, Text{});
    record.field("farewell", value.farewell, Text{});
    record.field("news", value.news, listOf(wording, 1));
    record.field("plan", value.plan, listOf(skillIn(content), 1));
    record.field("kit", value.kit, listOf(powerupIn(content)));
  };
  const auto nemesis = [&](Archive& record, NemesisLines& value) {
    record.field("id", value.rival, idIn(content.roster));
    record.field("rising", value.rising, Text{});
    record.field("final", value.inFinal, Text{});
    record.field("farewell", value.farewell, Text{});
  };
  archive.field("champions", content.champions, listOf(champion));
  archive.field("counters", content.counterPlans, forEachName(listOf(skillIn(content))));
  archive.field("nemeses", content.nemesisLines, listOf(nemesis));
}

void readGoal(Archive& record, Goal& value) {
  record.field("id", value.id, Text{});
  record.field("text", value.text, wording);
  record.field("feat", value.feat, name);
  record.field("count", value.count, Between{1, 99});
  record.field("fromTier", value.fromTier, Between{1, 5});
  record.field("toTier", value.toTier, Between{value.fromTier, 5});
  record.field("reward", value.reward, name);
}

void crownChampions(Content& content, const std::vector<Rival>& unpacked) {
  std::vector<Champion>& champions = content.champions;
  champions.erase(champions.begin(),
                  champions.end() - std::min(content.championRules.count, sizeOf(champions)));
  for (int place = 0; place < sizeOf(champions); ++place) {
    Rival& rival = content.roster[champions[place].rival];
    rival.champion = place;
    const Rival& original = unpacked[champions[place].rival];
    if (rival.startingElo == original.startingElo) rival.startingElo += content.championRules.headStart;
    if (rival.playbook == original.playbook && rival.playbook.primary != Strategy::Random)
      rival.playbook.secondary = warySwitch;
  }
}

}  // namespace srps
