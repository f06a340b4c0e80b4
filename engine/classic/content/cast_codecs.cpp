#include "classic/content/common_codecs.h"
#include "classic/content/labels.h"
#include "classic/content/record_codecs.h"

namespace srps {
namespace {

using namespace codec;

void dialogueBox(Archive& archive, DialogueBox& box) {
  archive.field("expression", box.expression, orNull(name));
  archive.field("text", box.text, Text{});
  archive.sparseField("pointsAt", box.pointsAt, listOf(Text{}));
  archive.sparseField("part", box.part, orNull(name));
}

}  // namespace

void describeBeat(Archive& archive, CoachBeat& beat) {
  archive.field("id", beat.id, Text{});
  if (archive.isReading() && archive.has("boxes")) beat.boxes.clear();  // a pack's inherit nothing
  archive.field("boxes", beat.boxes, listOf(dialogueBox, 1));
  archive.sparseField("dismissesItself", beat.dismissesItself, flag);
  archive.sparseField("venue", beat.venue, Between{1, 5});
}

void describeRival(Archive& archive, const Content& content, Rival& rival) {
  archive.field("id", rival.id, Text{});
  archive.field("name", rival.persona.name, Text{});
  archive.field("city", rival.persona.city, Text{});
  archive.field("portraitId", rival.persona.portrait, Portrait{content, true});
  // A pack that gives a rival another voice keeps none of the old one's memories.
  if (archive.isReading() && archive.has("greeting"))
    rival.persona.afterWinLine = rival.persona.afterLossLine = "";
  archive.field("greeting", rival.persona.greeting, Text{});
  archive.field("winLine", rival.persona.winLine, Text{});
  archive.field("loseLine", rival.persona.loseLine, Text{});
  archive.field("rivalLine", rival.persona.rivalLine, Text{});
  archive.sparseField("afterWinLine", rival.persona.afterWinLine, Text{});
  archive.sparseField("afterLossLine", rival.persona.afterLossLine, Text{});
  archive.field("replies", rival.persona.replies, forEachName(Text{}));
  archive.field("tournamentLevel", rival.level, Between{1, content.topTier()});
  archive.field("startingElo", rival.startingElo, elo);
  archive.field("primaryTree", rival.primaryTree, name);
  archive.field("secondaryTree", rival.secondaryTree, orNull(name));
  if (rival.secondaryTree == rival.primaryTree)
    archive.fail(msg("has the same tree as primary and secondary"));
  playbookKeys(archive, rival.playbook);
  archive.field("powerupStrategy", rival.powerupPolicy, name);
}

void checkFieldsCanBeFilled(const Content& content, std::string_view fileName) {
  for (int tier = 1; tier <= content.topTier(); ++tier) {
    const TournamentRules& rules = content.tournament(tier);
    const int eligible = countIf(content.roster, [tier](const Rival& rival) { return rival.level <= tier; });
    if (eligible < rules.fieldSize) {
      throw DataError(
          fileName,
          msg("the {championship} needs {count} eligible rivals and has {eligible}",
              {{"championship", fullNameOf(rules)}, {"count", rules.fieldSize}, {"eligible", eligible}}));
    }
  }
}

}  // namespace srps
