// MIND's powerups, and the universal change of throw that several of them build on.
#include "classic/effects/common.h"
#include "classic/effects/families.h"
#include "classic/match/counters.h"
#include "classic/match/summary.h"
#include "classic/match/throws.h"
#include "classic/strategy/strategies.h"

namespace srps {
namespace {

/// A purist would not act on anything that it learned.
bool wouldBeHeeded(const Query& item) { return !isPuristNow(item.own()); }

/// An NPC keeps these for when its throw is exposed.
bool onlyWhenExposed(const Query& item) { return item.own().thisRound.exposed; }

Verdict needsAFreeHand(const Query& item) {
  if (item.own().thisRound.locked) return Refusal{msg("Your throw is locked this round.")};
  return {};
}

Verdict needsNoChangeYet(const Query& item) {
  // To an NPC it is also what makes it dodge when exposed.
  if (!item.isNpc() && mayChangeThrow(item.own().thisRound))
    return Refusal{msg("You can already change your throw.")};
  return needsAFreeHand(item);
}

void allowChange(const Context& item) { item.self().thisRound.mayChange = true; }

void payIfChanged(const Context& item) {
  if (item.own().thisRound.pick != item.own().thisRound.firstPick) payOnWin(item);
}

void askTheCrowd(const Context& item) {
  if (isBlocked(item, Tag::Read)) return;
  Dice& dice = item.table.dice;
  const bool isRight = dice.decides(item.effect().chance(Number::Accuracy));
  giveHint(item, {HintKind::Crowd, isRight ? opposingPick(item) : dice.anyThrowBut(opposingPick(item))});
}

void watchForATell(const Context& item) {
  if (item.table.dice.decides(item.effect().chance()) && !isBlocked(item, Tag::Read))
    giveHint(item, {HintKind::Tell, opposingPick(item)});
}

void expose(const Context& item) {
  if (isBlocked(item, Tag::Read)) return;
  item.rival().thisRound.exposed = true;
  giveHint(item, {HintKind::Certain, opposingPick(item)});
}

std::optional<Throw> opposingFavourite(const Query& item) {
  return ThrowStats{item.opponent().seasonThrows, {}}.favourite();
}

bool hasAFavouriteToCounter(const Query& item) { return wouldBeHeeded(item) && opposingFavourite(item); }

void showTendencies(const Context& item) {
  item.emit(TendenciesSeen{item.seat, item.opponent().seasonThrows}, only(item.seat));
  if (!item.isNpc()) readStrategy(item);
}

void bankOnTheFavourite(const Context& item) {
  if (item.isNpc() && opposingFavourite(item)) giveHint(item, {HintKind::Certain, *opposingFavourite(item)});
}

/// The memo is one more than the strategy that was last reported on.
void reportOnAChange(const Context& item) {
  const int current = static_cast<int>(currentStrategy(item.opponent().playbook, item.opponent().memory)) + 1;
  if (std::exchange(findRunning(item.self().kit, item.id)->memo, current) != current) readStrategy(item);
}

constexpr std::array mindPowerupBehaviours{
    Behaviour{"allow_change",
              {.role = Role::AllowsChange,
               .needsThrows = true,
               .refusal = needsNoChangeYet,
               .isWorthwhile = onlyWhenExposed,
               .takesEffect = allowChange}},
    Behaviour{"rewarded_change",
              {.role = Role::AllowsChange,
               .refusal = needsAFreeHand,
               .isWorthwhile = onlyWhenExposed,
               .takesEffect = allowChange,
               .scored = payIfChanged}},
    Behaviour{"keep_both",
              {.role = Role::KeepsFirstPick,
               .needsThrows = true,
               .refusal = needsAFreeHand,
               .takesEffect = allowChange}},
    Behaviour{"second_throw", {.role = Role::AddsThrow, .needsThrows = true, .refusal = needsAFreeHand}},
    Behaviour{"crowd_hint", {.isWorthwhile = wouldBeHeeded, .hints = askTheCrowd}},
    Behaviour{"rule_out", {.hints = ruleOneOut}},
    Behaviour{"tell", {.isWorthwhile = wouldBeHeeded, .hints = watchForATell}},
    Behaviour{
        "expose",
        {.needsThrows = true, .refusal = needsAFreeHand, .isWorthwhile = wouldBeHeeded, .hints = expose}},
    Behaviour{"research",
              {.readsStrategy = true,
               .isWorthwhile = hasAFavouriteToCounter,
               .takesEffect = showTendencies,
               .hints = bankOnTheFavourite}},
    Behaviour{"dossier",
              {.readsStrategy = true,
               .roundBegins = reportOnAChange,
               .takesEffect = reportOnAChange,
               .rivalRethinks = reportOnAChange}},
};

}  // namespace

Family mindPowerups() { return mindPowerupBehaviours; }

}  // namespace srps
