#include "classic/effects/common.h"
#include "classic/effects/families.h"

namespace srps {
namespace {

void raiseOdds(const Query& skill, EffectId, Odds& odds) { odds.raise(skill.effect().chance(), skill.id); }

/// The tally is the failures in a row.
bool isDue(const Query& skill) {
  return !skill.skillState().spent && skill.skillState().tally >= skill.number(Number::Streak);
}

void raiseOddsWhenDue(const Query& skill, EffectId other, Odds& odds) {
  if (isDue(skill)) raiseOdds(skill, other, odds);
}

void countFailures(const Context& skill, EffectId attempt, bool worked) {
  if (!skill.content[attempt].answersTo(skill.effect().boosts)) return;
  if (isDue(skill)) skill.tracker().spent = true;
  skill.tracker().tally = worked ? 0 : skill.skillState().tally + 1;
}

void payOnLoss(const Context& skill) {
  if (skill.own().lastOutcome == Outcome::Loss) payRewards(skill);
}

void perhapsPayOnLoss(const Context& skill) {
  if (skill.own().lastOutcome == Outcome::Loss && skill.table.dice.decides(skill.effect().chance()))
    payRewards(skill);
}

constexpr std::array fortuneSkillBehaviours{
    Behaviour{"gamble", {.role = Role::Gambles}},
    Behaviour{"raise_odds", {.shapesOdds = raiseOdds}},
    Behaviour{"comeback", {.shapesOdds = raiseOddsWhenDue, .attempted = countFailures}},
    Behaviour{"pay_on_loss", {.role = Role::PaysOnLoss, .scored = payOnLoss}},
    Behaviour{"chance_on_loss", {.scored = perhapsPayOnLoss}},
};

}  // namespace

Family fortuneSkills() { return fortuneSkillBehaviours; }

}  // namespace srps
