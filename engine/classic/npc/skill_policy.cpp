#include "classic/npc/skill_policy.h"

#include "classic/match/activation.h"
#include "classic/match/cooldowns.h"
#include "classic/match/counters.h"
#include "classic/match/throws.h"
#include "classic/npc/shrewd_policy.h"

namespace srps {
namespace {

constexpr Chance always = Chance::percent(100);

/// Skills are considered in this order. Role::None is the counters, of which some are armed on a guess.
constexpr std::array priority{Role::Gambles, Role::Rescues, Role::BreaksTies,
                              Role::None,    Role::Purges,  Role::PaysOnLoss};

bool hasSeenItBlocked(const Query& skill) {
  return std::ranges::any_of(skill.own().witnessed, [&](EffectId seen) {
    return !skill.content[seen].cooldown && skill.effect().answersTo(skill.content[seen].blocks);
  });
}

bool hasAPassiveTarget(const Query& counter) {
  return std::ranges::any_of(counter.opponent().kit.skills - counter.content.index.actives,
                             [&](EffectId id) { return isAimedAt(counter.effect(), counter.content[id]); });
}

Chance urgeToUse(const Query& skill, const Temperament& temperament) {
  const Chance usual = skill.effect().chance(Number::NpcUrge);
  const int lead = leadOf(skill.state.score, skill.seat);
  switch (skill.effect().hooks->role) {
    case Role::Gambles:
      if (temperament.level >= skill.content.npcs.waryLevel && hasSeenItBlocked(skill)) return {};
      if (lead < 0 || skill.state.isAtMatchPoint(skill.seat)) return always;
      return lead == 0 ? usual : Chance();
    case Role::Rescues: return lead < 0 ? always : usual;
    case Role::BreaksTies: return isPuristNow(skill.own()) ? always : usual;
    case Role::Purges: return isAnyCooling(skill.content, skill.opponent()) ? always : Chance();
    case Role::None: return hasAPassiveTarget(skill) ? usual : Chance();
    default: return usual;
  }
}

/// The highest-level of `skills` that `fits`; of equals, the first.
template <class Predicate>
std::optional<EffectId> bestSkill(const Table& table, Seat seat, SkillSet skills, Predicate fits) {
  std::optional<EffectId> best;
  for (const EffectId id : skills) {
    if ((!best || table.content[id].level > table.content[*best].level) && fits(Context(table, seat, id)))
      best = id;
  }
  return best;
}

}  // namespace

std::optional<EffectId> chooseSkill(const Table& table, Seat seat, const Temperament& temperament) {
  if (temperament.isShrewd) return chooseSkillShrewdly(table, seat);
  const SkillSet actives = activesOf(table.content, table[seat]);
  if (actives.empty()) return std::nullopt;
  for (const Role role : priority) {
    const SkillSet candidates = actives & table.content.index.inRole[role];
    const std::optional<EffectId> skill = bestSkill(table, seat, candidates, [&](const Query& each) {
      return each.skillState().wait == 0 && urgeToUse(each, temperament) > Chance() && !judgeSkill(each);
    });
    if (skill && table.dice.decides(urgeToUse(Context(table, seat, *skill), temperament))) return skill;
  }
  return std::nullopt;
}

std::optional<EffectId> chooseAnswer(const Table& table, Seat seat, const Temperament& temperament) {
  if (!temperament.isShrewd && !table.dice.decides(table.content.npcs.answerPerLevel * temperament.level))
    return std::nullopt;
  return bestSkill(table, seat, activesOf(table.content, table[seat]), canAnswerWith);
}

}  // namespace srps
