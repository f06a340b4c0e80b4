#include "classic/match/cooldowns.h"

#include "classic/kit/build.h"
#include "classic/match/in_force.h"

namespace srps {

SkillSet activesOf(const Content& content, const SeatState& seat) {
  return workingSkills(content, seat.kit.skills) & activesFor(content, seat.kind);
}

SkillSet roundActivesOf(const Content& content, const SeatState& seat) {
  return activesOf(content, seat) & content.index.coolingByRounds;
}

void startCooldown(const Context& skill) {
  skill.tracker().wait = skill.effect().cooldown->length;
  const std::optional<EffectId> slower = inRole(skill.table, opposite(skill.seat), Role::SlowsCooldowns);
  if (slower && skill.effect().coolsByRounds())
    skill.tracker().wait += skill.content[*slower].numbers[Number::Rounds];
}

bool isAnyCooling(const Content& content, const SeatState& seat) {
  return std::ranges::any_of(roundActivesOf(content, seat),
                             [&](EffectId skill) { return stateOf(content, seat.kit, skill).wait > 0; });
}

void resetCooldowns(const Content& content, SeatState& seat) {
  for (const EffectId skill : roundActivesOf(content, seat)) stateOf(content, seat.kit, skill).wait = 0;
}

void extendCooldowns(const Content& content, SeatState& seat, int rounds) {
  for (const EffectId skill : roundActivesOf(content, seat)) {
    int& wait = stateOf(content, seat.kit, skill).wait;
    if (wait > 0) wait += rounds;
  }
}

void holdBack(const Content& content, SeatState& seat, EffectId skill, int rounds) {
  int& wait = stateOf(content, seat.kit, skill).wait;
  // One that is ready counts as 1, since this throw's end will take that off.
  if (rounds > 0) wait = std::max(wait, 1) + rounds;
}

void tickCooldowns(const Content& content, SeatState& seat) {
  for (const EffectId skill : roundActivesOf(content, seat)) {
    int& wait = stateOf(content, seat.kit, skill).wait;
    wait = std::max(wait - 1, 0) + seat.thisRound.delay;
  }
  seat.thisRound.delay = 0;
}

}  // namespace srps
