#include "classic/content/common_codecs.h"

namespace srps::codec {
namespace {

enum class Stage : std::uint8_t { Semifinals, Quarterfinals };
constexpr auto namesOf(Stage) { return names("semifinals", "quarterfinals"); }

void stageAsPlayersLeft(Archive& archive, int& playersLeft) {
  Stage stage = playersLeft == 4 ? Stage::Semifinals : Stage::Quarterfinals;
  name(archive, stage);
  playersLeft = stage == Stage::Semifinals ? 4 : 8;
}

void switchTrigger(Archive& archive, StrategySwitch& change) {
  archive.field("condition", change.trigger, name);
  if (change.trigger == Trigger::TournamentStage) {
    archive.field("value", change.threshold, stageAsPlayersLeft);
  } else {
    archive.field("value", change.threshold, Between{1, 99});
  }
}

}  // namespace

void playbookKeys(Archive& archive, Playbook& playbook) {
  std::optional<Strategy> secondary;
  if (playbook.secondary) secondary = playbook.secondary->to;
  archive.field("primaryStrategy", playbook.primary, name);
  archive.field("secondaryStrategy", secondary, orNull(name));
  archive.field("switchTrigger", playbook.secondary, orNull(switchTrigger));
  if (secondary.has_value() != playbook.secondary.has_value()) {
    archive.fail(msg("needs both secondaryStrategy and switchTrigger, or neither"));
  }
  if (secondary == playbook.primary) archive.fail(msg("has the same strategy as primary and secondary"));
  if (secondary) playbook.secondary->to = *secondary;
}

void EffectOfKind::operator()(Archive& archive, EffectId& id) const {
  idIn(content.effects)(archive, id);
  if (archive.isReading() && content[id].isSkill() != isSkill)
    archive.fail(Message(isSkill ? msg(R"("{id}" is not a skill)") : msg(R"("{id}" is not a powerup)"))
                     .with({{"id", content[id].id}}));
}

void Portrait::operator()(Archive& archive, std::string& id) const {
  archive.string(id);
  std::vector<std::string_view> known(content.portraits.begin(), content.portraits.end());
  if (isForRival) known.insert(known.end(), content.rivalPortraits.begin(), content.rivalPortraits.end());
  if (archive.isHandwritten()) archive.respell(id, known);
  if (!contains(known, id)) archive.fail(msg(R"("{id}" is not a known portrait)", {{"id", excerptOf(id)}}));
}

}  // namespace srps::codec
