#include "classic/sim/expert/threats.h"

#include "classic/kit/build.h"
#include "classic/match/hooks.h"
#include "classic/sim/expert/spread.h"

namespace srps::expert {
namespace {

/// About how many points a rival who buys at random spends in a tree before it surely has a given skill, by
/// the skill's level.
constexpr std::array pointsToBeSure{8.0, 45.0, 150.0, 330.0};

/// Where the skill's own chance counts, if anywhere.
double* threatPosedBy(const Effect& skill, Threats& threats) {
  if (skill.cooldown && !skill.passiveForNpc)
    return skill.blocks == Tag::Luck ? &threats.answersLuck : nullptr;
  if (skill.blocks == Tag::Luck) return &threats.blocksLuck;
  if (skill.blocks == Tag::TieAlteration) return &threats.blocksTies;
  if (skill.blocks == Tag::Read) return &threats.blocksReads;
  if (skill.turns == Tag::Active) return &threats.stealsSkill;
  if (skill.tag == Tag::TieAlteration) return &threats.breaksTies;
  return skill.behaviour.ends_with("watch") ? &threats.insight : nullptr;
}

}  // namespace

double passiveBlockOf(const Content& content, SkillSet skills, Tag blocks) {
  double chance = 0;
  for (const EffectId skill : skills - content.index.actives) {
    if (content[skill].blocks == blocks) chance = std::max(chance, fractionOf(content[skill].chance()));
  }
  return chance;
}

int levelGuessFor(const Meeting& meeting) {
  return std::clamp((meeting.rivalElo - 650) / 200, 1, meeting.tier);
}

Threats threatsOf(const Content& content, const Meeting& meeting, SkillSet seen) {
  const NpcRules& npcs = content.npcs;
  const int level = levelGuessFor(meeting);
  const ChampionRules& champions = content.championRules;
  const double points = meeting.isChampion
                            ? champions.budget + champions.stipend * (meeting.season - 1)
                            : npcs.budgets[level - 1] + npcs.stipendPerLevel * level * (meeting.season - 1);
  Threats threats;
  for (const Tree tree : meeting.rivalTrees) {
    // Parents come first, so an upgrade moves the threat towards its own chance.
    for (const EffectId id : skillsOf(content, tree)) {
      const Effect& skill = content[id];
      const double share = points / sizeOf(meeting.rivalTrees) / pointsToBeSure[skill.level - 1];
      const double isOwned = seen.has(id) ? 1 : std::min(share, 0.85);
      if (double* threat = threatPosedBy(skill, threats))
        *threat += (fractionOf(skill.chance()) - *threat) * isOwned;
      if (skill.passiveForNpc && skill.numbers[Number::Round] > 0 && !skill.replaces) {
        const int matchesApart = skill.coolsByRounds() ? 1 : skill.cooldown->length;
        threats.spike += isOwned * fractionOf(skill.chance(Number::NpcChance)) / matchesApart;
      }
    }
  }
  const double answers = meeting.isChampion ? 1 : std::min(fractionOf(npcs.answerPerLevel * level), 1.0);
  threats.answersLuck *= answers;
  threats.heedsHint = meeting.isChampion ? 1 : std::min(fractionOf(npcs.heedHintPerLevel * level), 1.0);

  threats.insight *= 1 - passiveBlockOf(content, meeting.ownSkills, Tag::Read);
  return threats;
}

}  // namespace srps::expert
