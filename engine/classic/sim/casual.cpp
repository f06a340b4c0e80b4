#include "classic/sim/casual.h"

#include "classic/kit/build.h"
#include "classic/match/counters.h"
#include "classic/npc/item_policy.h"
#include "classic/strategy/strategies.h"

namespace srps {
namespace {

// Percentages of Rock, Paper and Scissors, counted in 205 of the games of Brockbank and Vul (2024).
constexpr ThrowCounts openings{{29, 42, 29}};
/// By the last round's outcome, and then by one's own throw in it.
constexpr Per<Outcome, Per<Throw, ThrowCounts>> followUps{{{
    {{{{{24, 38, 38}}, {{35, 22, 43}}, {{26, 45, 28}}}}},
    {{{{{32, 37, 30}}, {{34, 26, 40}}, {{29, 35, 36}}}}},
    {{{{{25, 44, 31}}, {{31, 23, 45}}, {{42, 35, 23}}}}},
}}};

Throw drawFrom(const ThrowCounts& weights, Dice& dice) {
  const int drawn = dice.below(totalOf(weights));
  if (drawn < weights[Throw::Rock]) return Throw::Rock;
  return drawn < weights[Throw::Rock] + weights[Throw::Paper] ? Throw::Paper : Throw::Scissors;
}

/// A counter comes first only against a gamble that the screen shows. It otherwise gives way to anything that
/// might win, as does what only pays for losing.
int appealOf(const Content& content, const MatchView& view, const Effect& skill) {
  if (skill.hooks->role == Role::PaysOnLoss) return 2;
  if (!skill.blocks && !skill.turns) return skill.level + 2;
  for (const Status& status : view.statuses[Seat::B]) {
    const Effect& target = content[status.effect];
    if (isAimedAt(skill, target)) return target.hooks->role == Role::Gambles ? 10 : 3;
  }
  return 1;
}

/// The two that throw the match open are plainly for when it is going badly.
bool isForLater(const MatchView& view, const Effect& item) {
  const bool isLastResort = item.hooks->role == Role::EndsMatch || item.behaviour == "restart";
  return isLastResort && leadOf(view.score, Seat::A) >= 0;
}

}  // namespace

SkillSet CasualPlayer::chooseBuild(std::span<const Tree> trees, SkillSet last, int points, bool) {
  while (true) {
    const SkillSet open = purchasable(content_, trees, last, points);
    if (open.empty()) return last;
    last.add(*std::ranges::next(open.begin(), dice_.below(open.size())));
  }
}

void CasualPlayer::meet(const Meeting& meeting) {
  notes_.beginMatch(meeting.opensTournament);
  masked_ = throwsMaskedBy(content_, meeting.ownSkills);
  read_.reset();
  lastOutcome_.reset();
}

MatchAction CasualPlayer::chooseMove(const MatchView& view) {
  catchUp(view);
  if (view.prompt != Prompt::None) return answer(view);
  if (view.phase == MatchPhase::Selection) {
    const std::optional<MatchAction> fired = fireSomething(view);
    return fired ? *fired : Pick{pickThrow()};
  }
  const std::optional<Throw> hinted = view.mayChange ? hintedThrow(view) : std::nullopt;
  if (hinted && hinted != view.pick) return ChangeThrow{*hinted};
  return Ready{};
}

void CasualPlayer::catchUp(const MatchView& view) {
  for (const MatchEvent& event : notes_.newsIn(view)) {
    notes_.note(event);
    if (const auto* read = event.as<StrategyRead>()) read_ = read->strategy;
    if (const auto* settled = event.as<RoundSettled>()) lastOutcome_ = outcomeFor(Seat::A, settled->winner);
    if (event.as<RoundBegan>() != nullptr) hasUsedItem_ = false;
  }
}

MatchAction CasualPlayer::answer(const MatchView& view) {
  switch (view.prompt) {
    case Prompt::Offer: return TakeOffer{bestOf(content_, view.offers.front())};
    case Prompt::Overflow: {
      std::vector<EffectId> held(view.items.size());
      std::ranges::transform(view.items, held.begin(), &Usable::effect);
      const int incoming = bestOf(content_, view.overflow);
      const std::optional<int> slot = slotToGiveUp(content_, held, view.overflow[incoming]);
      return slot ? MatchAction(ReplaceItem{incoming, *slot}) : DiscardOverflow{};
    }
    case Prompt::Coin: return CallCoin{true};
    case Prompt::SecondThrow: return PickSecond{dice_.anyThrowBut(*view.pick)};
    default: return Ready{};
  }
}

/// One item a throw, the best first, and one skill unless the round is already won.
std::optional<MatchAction> CasualPlayer::fireSomething(const MatchView& view) {
  std::optional<EffectId> best;
  for (const Usable& item : view.items) {
    if (hasUsedItem_ || item.refused || isForLater(view, content_[item.effect])) continue;
    if (!best || content_[item.effect].tier > content_[*best].tier) best = item.effect;
  }
  if (best) {
    hasUsedItem_ = true;
    return UseItem{*best};
  }
  const auto forcesAWin = [&](const Status& status) {
    return content_[status.effect].hooks->role == Role::ForcesWin;
  };
  if (std::ranges::any_of(view.statuses[Seat::A], forcesAWin)) return std::nullopt;
  int mostAppeal = 0;
  for (const Usable& skill : view.skills) {
    const int appeal = !skill.refused ? appealOf(content_, view, content_[skill.effect]) : 0;
    if (appeal <= mostAppeal) continue;
    best = skill.effect;
    mostAppeal = appeal;
  }
  return best ? std::optional<MatchAction>(UseSkill{*best}) : std::nullopt;
}

/// What the strongest hint calls for. With none, it takes a second throw if an item has promised one.
std::optional<Throw> CasualPlayer::hintedThrow(const MatchView& view) {
  std::optional<Hint> strongest;
  for (const auto& [hint, source] : notes_.hints()) {
    if (!strongest || hint.kind >= strongest->kind) strongest = hint;
  }
  if (strongest)
    return strongest->kind == HintKind::RuledOut ? victimOf(strongest->sign) : counterTo(strongest->sign);
  const auto keepsBoth = [&](const Status& status) {
    return content_[status.effect].hooks->role == Role::KeepsFirstPick;
  };
  if (view.pick != notes_.firstPick() || std::ranges::none_of(view.statuses[Seat::A], keepsBoth))
    return std::nullopt;
  return dice_.anyThrowBut(*view.pick);
}

Throw CasualPlayer::pickThrow() {
  if (read_ == Strategy::PuristRandom && lastOutcome_) return counterTo(notes_.lastReveal().throws[Seat::B]);
  const Leaning leaning =
      read_ ? leaningOf(content_.strategies, *read_, notes_.rivalMemory(), masked_) : Leaning();
  if (leaning.count == 1) return counterTo(leaning.throws.front());
  return drawFrom(lastOutcome_ ? followUps[*lastOutcome_][notes_.lastReveal().throws[Seat::A]] : openings,
                  dice_);
}

}  // namespace srps
