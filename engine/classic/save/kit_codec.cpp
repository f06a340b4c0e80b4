#include "classic/save/kit_codec.h"

#include "classic/content/common_codecs.h"

namespace srps::codec {
namespace {

constexpr Between smallCount{0, 10'000};

using Tracked = std::pair<EffectId, SkillState>;

}  // namespace

void KitCodec::operator()(Archive& archive, Kit& kit) const {
  archive.field("skills", kit.skills, *this);
  archive.field("items", kit.items, listOf(powerupIn(content), 0, 64));
  archive.sparseField("running", kit.running, listOf(*this, 0, content.effects.size()));

  std::vector<Tracked> tracked;
  for (int index = 0; index < content.skillCount; ++index) {
    if (kit.states[index] != SkillState())
      tracked.emplace_back(static_cast<EffectId>(index), kit.states[index]);
  }
  archive.sparseField("states", tracked, listOf([&](Archive& entry, Tracked& value) {
                        entry.field("skill", value.first, skillIn(content));
                        entry.sparseField("wait", value.second.wait, smallCount);
                        entry.sparseField("tally", value.second.tally, smallCount);
                        entry.sparseField("spent", value.second.spent, flag);
                      }));
  for (const auto& [skill, state] : tracked) kit.states[indexOf(skill)] = state;
}

void KitCodec::operator()(Archive& archive, SkillSet& skills) const {
  std::vector<EffectId> ids;
  for (const EffectId skill : skills) ids.push_back(skill);
  listOf(skillIn(content))(archive, ids);
  for (const EffectId skill : ids) skills.add(skill);
}

void KitCodec::operator()(Archive& archive, Running& running) const {
  archive.field("id", running.effect, powerupIn(content));
  archive.field("copies", running.copies, Between{1, 1000});
  archive.sparseField("age", running.age, count);
  archive.sparseField("memo", running.memo, count);
}

}  // namespace srps::codec
