#include "classic/sim/match_notes.h"

#include "classic/match/hooks.h"
#include "core/visit.h"

namespace srps {

void MatchNotes::beginMatch(bool opensTournament) {
  if (opensTournament) tournamentThrows_ = {};
  noted_ = 0;
  score_ = {};
  rivalMemory_ = {};
  rivalMemory_.seenEarlier = tournamentThrows_;
}

void MatchNotes::note(const MatchEvent& event) {
  ++noted_;
  visitWith(
      event.what,
      [&](const RoundBegan& began) {
        round_ = began.round;
        hints_.clear();
        firstPick_.reset();
      },
      [&](const ThrowPicked& picked) {
        if (!firstPick_ || event.cause) firstPick_ = picked.sign;
      },
      [&](const HintGiven& given) {
        if (given.hint.kind == HintKind::Withdrawn) {
          hints_.clear();
        } else {
          hints_.push_back({given.hint, *event.cause});
        }
      },
      [&](const ThrowsRevealed& reveal) { reveal_ = reveal; },
      [&](const RoundSettled& settled) { settle(settled); },
      [&](const EffectFired& fired) { fire(event, fired); },
      [&](const MatchRestarted& restart) {
        score_ = {};
        rivalMemory_.roundsBeforeWipe = rivalMemory_.leadAtWipe = 0;
        if (restart.seat == Seat::A) rivalMemory_ = {};
      },
      [](const auto&) {});
}

bool MatchNotes::isWipe(const MatchEvent& event) const {
  const auto* fired = event.as<EffectFired>();
  return fired != nullptr && *fired == EffectFired{Seat::A} && event.cause &&
         content_[*event.cause].hooks->role == Role::Purges;
}

void MatchNotes::settle(const RoundSettled& settled) {
  if (settled.erased) return;
  score_ = settled.score;
  const auto own = reveal_.forShow ? std::nullopt : std::optional(reveal_.throws[Seat::A]);
  if (own) ++tournamentThrows_[*own];
  remember(content_.strategies, rivalMemory_,
           {reveal_.throws[Seat::B], own, outcomeFor(Seat::B, settled.winner), leadOf(score_, Seat::B)});
}

void MatchNotes::fire(const MatchEvent& event, const EffectFired& fired) {
  if (isWipe(event)) {
    rivalMemory_ = wipedMemory(round_, leadOf(score_, Seat::B));
  } else if (fired.seat == Seat::A && content_[*event.cause].hooks->role == Role::FollowsPurge) {
    rivalMemory_.blindThrows = content_[*event.cause].numbers[Number::Rounds];
  }
}

int throwsMaskedBy(const Content& content, SkillSet skills) {
  const SkillSet masks = skills & content.index.inRole[Role::MasksThrows];
  return masks.empty() ? 0 : content[*masks.begin()].numbers[Number::Count];
}

}  // namespace srps
