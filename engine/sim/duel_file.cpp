#include <climits>

#include "content/common_codecs.h"
#include "sim/duel.h"

namespace srps {
namespace {

using namespace codec;

void readSide(const Content& content, Archive& archive, DuelSide& side) {
  if (archive.has("npc")) {
    archive.allowOnly({"npc"});
    archive.field("npc", side.npc.emplace(), idIn(content.roster));
    return;
  }
  archive.allowOnly({"strategy", "skills", "powerups", "use", "npc"});
  archive.sparseField("strategy", side.strategy, name);
  archive.sparseField("skills", side.skills, listOf(skillIn(content)));
  archive.sparseField("powerups", side.powerups, listOf(powerupIn(content), 0, 100));
  archive.sparseField("use", side.use, listOf(idIn(content.effects)));
  for (const EffectId id : side.use) {
    if (content[id].isSkill() && !contains(side.skills, id))
      archive.fail(concat("uses ", content[id].id, ", which is not in its skills"));
  }
}

}  // namespace

DuelPlan readDuelPlan(const Content& content, std::string_view fileName, std::string_view json) {
  DuelPlan plan;
  Archive::read(fileName, json, [&](Archive& archive) {
    archive.allowOnly({"seed", "matches", "a", "b"});
    int seed = 1;
    archive.sparseField("seed", seed, Between{0, INT_MAX});
    plan.seed = seed;
    archive.field("matches", plan.matches, Between{1, 1'000'000'000});
    forEachName([&](Archive& place, DuelSide& side) { readSide(content, place, side); })(archive, plan.sides);
  });
  for (const EffectId item : plan.sides[Seat::B].powerups) {
    if (content[item].jessie)
      throw DataError(
          concat(fileName, ".b.powerups: ", content[item].id, " is Jessie's, so only side a can hold it"));
  }
  return plan;
}

}  // namespace srps
