// MIND's defence. A person's memory cannot be wiped, so an NPC's wipe fogs their cooldowns instead.
#include "classic/effects/common.h"
#include "classic/effects/families.h"
#include "classic/match/cooldowns.h"
#include "classic/match/in_force.h"
#include "classic/match/throws.h"
#include "classic/strategy/strategies.h"

namespace srps {
namespace {

void fogCooldowns(const Context& skill) {
  extendCooldowns(skill.content, skill.rival(), skill.number(Number::NpcRounds));
  const std::optional<EffectId> follower = inRole(skill.table, skill.seat, Role::FollowsPurge);
  if (!follower || isStolen(skill)) return;
  const Context refresh(skill.table, skill.seat, *follower);
  if (refresh.skillState().spent || !skill.table.dice.decides(refresh.effect().chance(Number::NpcChance)))
    return;
  refresh.tracker().spent = true;
  skill.tracker().wait = 0;
  refresh.announce();
}

void wipeMemory(const Context& skill) {
  const Seat victim = opposite(skill.seat);
  StrategyMemory& memory = skill.rival().memory;
  memory = wipedMemory(skill.state.round, leadOf(skill.state.score, victim));
  if (const std::optional<EffectId> follower = inRole(skill.table, skill.seat, Role::FollowsPurge)) {
    memory.blindThrows = skill.content[*follower].numbers[Number::Rounds];
    Context(skill.table, skill.seat, *follower).announce();
  }
  prepareStrategy({skill.opponent().playbook.primary}, memory, {}, skill.table.dice);
  repick(skill, victim);
  ruleOneOut(skill);
  runHooks(skill.table, skill.seat, &Hooks::rivalRethinks);
}

void purge(const Context& skill) {
  skill.announce();
  (skill.isNpc() ? fogCooldowns : wipeMemory)(skill);
}

void purgeAndReveal(const Context& skill) {
  purge(skill);
  if (skill.isNpc()) return;
  skill.emit(StrategyRead{skill.seat, skill.opponent().playbook.primary, Odds::plain(Chance::percent(100))},
             only(skill.seat));
}

void readThroughTheFog(const Context& skill) {
  const std::optional<Hint>& hint = skill.own().thisRound.hint;
  const bool knowsAlready = hint && hint->kind == HintKind::RuledOut;
  if (!skill.isNpc() && skill.opponent().memory.blindThrows > 0 && !knowsAlready) ruleOneOut(skill);
}

constexpr std::array memorySkillBehaviours{
    Behaviour{"mask_throws", {.role = Role::MasksThrows}},
    Behaviour{"purge", {.role = Role::Purges, .instant = true, .takesEffect = purge}},
    Behaviour{"revealing_purge",
              {.role = Role::Purges, .instant = true, .readsStrategy = true, .takesEffect = purgeAndReveal}},
    Behaviour{"purge_follower", {.role = Role::FollowsPurge, .hints = readThroughTheFog}},
};

}  // namespace

Family memorySkills() { return memorySkillBehaviours; }

}  // namespace srps
