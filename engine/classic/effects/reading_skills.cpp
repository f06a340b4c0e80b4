// Skills that read the opponent. A player is told a strategy; an NPC, who could not use that, gets an
// insight.
#include "classic/effects/common.h"
#include "classic/effects/families.h"
#include "classic/match/cooldowns.h"
#include "classic/match/in_force.h"
#include "classic/match/throws.h"

namespace srps {
namespace {

/// A player's tally is the throws since the last read.
Chance watchChance(const Query& skill) {
  return skill.effect().chance() * (skill.isNpc() ? 1 : skill.skillState().tally);
}

void watch(const Context& skill) {
  if (skill.isNpc()) {
    offerInsight(skill, oddsOf(skill).value);
    return;
  }
  ++skill.tracker().tally;
  if (!skill.table.dice.decides(oddsOf(skill).value)) return;
  skill.tracker().tally = 0;
  if (readStrategy(skill)) skill.self().hasRead = true;
}

/// A read on this throw leaves the tally at nothing.
void glimpseWithARead(const Context& skill) {
  if (!skill.isNpc() && skill.skillState().tally == 0 && skill.own().thisRound.read) ruleOneOut(skill);
}

void spike(const Context& skill) { offerInsight(skill, skill.effect().chance(Number::NpcChance)); }

void scan(const Context& skill) {
  if (skill.isNpc()) {
    spike(skill);
  } else {
    readStrategy(skill);
  }
}

void scanToThePick(const Context& skill) {
  if (skill.isNpc()) {
    spike(skill);
  } else if (readStrategy(skill) && skill.opponent().thisRound.firstPick) {
    giveHint(skill, {HintKind::Tell, opposingPick(skill)});
  }
}

void scanOnItsRound(const Context& skill) {
  if (skill.state.round != skill.number(Number::Round) || skill.skillState().wait > 0) return;
  startCooldown(skill);
  spike(skill);
}

void playHunch(const Context& skill) {
  if (skill.isNpc() || skill.table.dice.decides(oddsOf(skill).value)) {
    scan(skill);
  } else {
    skill.emit(EffectFired{skill.seat, Result::Failed, oddsOf(skill)}, only(skill.seat));
  }
}

void hunchOnItsRounds(const Context& skill) {
  if (skill.state.round % std::max(skill.number(Number::Round), 1) == 0) spike(skill);
}

void findClarity(const Context& skill) {
  if (skill.skillState().spent || skill.own().lossStreak < skill.number(Number::Streak)) return;
  skill.tracker().spent = true;
  skill.emit(EffectFired{skill.seat}, only(skill.seat));
}

bool isWatch(const Effect& other) { return other.hooks->roundBegins == watch; }

void sharpenWatch(const Query& skill, EffectId other, Odds& odds) {
  if (skill.skillState().spent && isWatch(skill.content[other]))
    odds.raise(odds.value + skill.effect().chance(Number::Bonus), skill.id);
}

Verdict needsARead(const Query& skill) {
  if (skill.own().hasRead || skill.hasBonus()) return {};
  return Refusal{msg("Your pattern recognition must fire first.")};
}

Chance tieChanceAfterARead(const Query& skill) {
  if (!skill.isNpc()) return skill.effect().chance();
  return skill.own().hasRead || skill.hasBonus() ? skill.effect().chance(Number::NpcChance) : Chance();
}

void noteWinByInsight(const Context& skill) {
  if (skill.own().lastOutcome == Outcome::Win && skill.own().thisRound.predicted) skill.self().hasRead = true;
}

constexpr std::array readingSkillBehaviours{
    Behaviour{"watch", {.readsStrategy = true, .baseChance = watchChance, .roundBegins = watch}},
    Behaviour{"scan",
              {.instant = true, .readsStrategy = true, .roundBegins = scanOnItsRound, .takesEffect = scan}},
    Behaviour{
        "keen_watch",
        {.readsStrategy = true, .baseChance = watchChance, .roundBegins = watch, .hints = glimpseWithARead}},
    Behaviour{"deep_scan",
              {.instant = true,
               .readsStrategy = true,
               .roundBegins = scanOnItsRound,
               .takesEffect = scanToThePick}},
    Behaviour{
        "hunch",
        {.instant = true, .readsStrategy = true, .roundBegins = hunchOnItsRounds, .takesEffect = playHunch}},
    Behaviour{"clarity", {.canBoost = isWatch, .shapesOdds = sharpenWatch, .scored = findClarity}},
    Behaviour{"read_tie_break",
              {.role = Role::BreaksTies,
               .needsThrows = true,
               .refusal = needsARead,
               .baseChance = tieChanceAfterARead,
               .scored = noteWinByInsight}},
};

}  // namespace

Family readingSkills() { return readingSkillBehaviours; }

}  // namespace srps
