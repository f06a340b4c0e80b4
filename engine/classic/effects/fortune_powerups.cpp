#include "classic/effects/common.h"
#include "classic/effects/families.h"
#include "classic/match/activation.h"
#include "classic/match/cooldowns.h"
#include "classic/match/loot.h"
#include "classic/match/throws.h"

namespace srps {
namespace {

void scrambleOwn(const Context& item) { scramble(item, item.seat, Lock::Yes); }

void scrambleBoth(const Context& item) {
  for (const Seat seat : every<Seat>()) scramble(item, seat, Lock::Yes);
}

void resetCooldownsOnWin(const Context& item) {
  if (item.own().lastOutcome != Outcome::Win) return;
  item.announce();
  resetCooldowns(item.content, item.self());
}

bool isFacingMatchPoint(const Query& item) { return item.state.isAtMatchPoint(opposite(item.seat)); }

void throwForTheMatch(const Context& item) {
  item.table.state.suspended = true;
  refundThrow(item.table, item.id);
  scrambleBoth(item);
}

bool hasAStreakInReach(const Query& item) {
  const int streak = item.own().winStreak;
  const int longest = streak + item.state.format.winsNeeded - item.state.score[item.seat];
  return item.effect().scope > Scope::Match ||
         std::ranges::any_of(item.effect().rewards, [&](const Reward& reward) {
           return reward.streak > streak && reward.streak <= longest;
         });
}

Verdict needsAStreakInReach(const Query& item) {
  return require(hasAStreakInReach(item), msg("It would do nothing: the match will end before such a run."));
}

void payForStreak(const Context& item) {
  for (const Reward& reward : item.effect().rewards) {
    if (reward.streak == item.own().winStreak) payReward(item, reward);
  }
}

void tossCoin(const Context& coin, bool heads) {
  const bool isRight = (coin.table.dice.below(2) == 0) == heads;
  coin.emit(EffectFired{coin.seat, isRight ? Result::Worked : Result::Failed}, only(coin.seat));
  if (isRight) payRewards(coin);
}

constexpr std::array fortunePowerupBehaviours{
    Behaviour{"cookie", {.takesEffect = scrambleOwn, .scored = payOnWin}},
    Behaviour{"pandora",
              {.isWorthwhile = hasOneCooling, .takesEffect = scrambleBoth, .scored = resetCooldownsOnWin}},
    Behaviour{"all_or_nothing",
              {.role = Role::EndsMatch, .isWorthwhile = isFacingMatchPoint, .takesEffect = throwForTheMatch}},
    Behaviour{"streak",
              {.futility = needsAStreakInReach, .isWorthwhile = hasAStreakInReach, .scored = payForStreak}},
    Behaviour{"coin", {.role = Role::CallsCoin, .coinCalled = tossCoin}},
};

}  // namespace

Family fortunePowerups() { return fortunePowerupBehaviours; }

}  // namespace srps
