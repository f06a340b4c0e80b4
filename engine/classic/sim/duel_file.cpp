#include <climits>

#include "classic/content/common_codecs.h"
#include "classic/sim/duel.h"

namespace srps {
namespace {

using namespace codec;

void readSide(const Content& content, Archive& archive, DuelSide& side) {
  archive.sparseField("npc", side.npc, orNull(idIn(content.roster)));
  if (side.npc && archive.keys().size() > 1)
    archive.fail(Message::verbatim("names an npc, so it can have no other key"));
  archive.sparseField("strategy", side.strategy, name);
  archive.sparseField("skills", side.skills, listOf(skillIn(content)));
  archive.sparseField("powerups", side.powerups, listOf(powerupIn(content), 0, 100));
  archive.sparseField("use", side.use, listOf(idIn(content.effects)));
  archive.close();  // a misspelt key is the likelier cause of what follows
  for (const EffectId id : side.use) {
    if (content[id].isSkill() && !contains(side.skills, id))
      archive.fail(Message::verbatim(concat("uses ", content[id].id, ", which is not in its skills")));
  }
}

}  // namespace

DuelPlan readDuelPlan(const Content& content, std::string_view fileName, std::string_view json) {
  DuelPlan plan;
  Archive::readHandwritten(fileName, json, [&](Archive& archive) {
    int seed = 1;
    archive.sparseField("seed", seed, Between{0, INT_MAX});
    plan.seed = seed;
    archive.field("matches", plan.matches, Between{1, 1'000'000'000});
    forEachName([&](Archive& place, DuelSide& side) { readSide(content, place, side); })(archive, plan.sides);
  });
  for (const EffectId item : plan.sides[Seat::B].powerups) {
    if (content[item].jessie)
      throw DataError(concat(fileName, ".b.powerups"),
                      Message::verbatim(content[item].id + " is Jessie's, so only side a can hold it"));
  }
  return plan;
}

}  // namespace srps
