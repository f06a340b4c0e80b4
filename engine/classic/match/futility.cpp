#include "classic/match/futility.h"

#include "classic/match/cooldowns.h"
#include "classic/match/counters.h"
#include "classic/match/in_force.h"

namespace srps {
namespace {

/// The skill that the seat is known to have declared, unless it has been stopped.
const Effect* declaredBy(const Query& use, Seat seat) {
  const SeatRound& thisRound = use.state.seats[seat].thisRound;
  if (!thisRound.armed || use.content[*thisRound.active].secret) return nullptr;
  return &use.content[*thisRound.active];
}

bool cancelsSkills(const Effect* skill) { return skill != nullptr && skill->blocks == Tag::Active; }

/// Whether the user has cancelled the opponent's skill, or still could after this use.
bool mayCancel(const Query& use) {
  if (use.effect().isSkill()) return cancelsSkills(&use.effect());
  if (use.own().thisRound.active) return cancelsSkills(declaredBy(use, use.seat));
  return std::ranges::any_of(activesOf(use.content, use.own()),
                             [&](EffectId id) { return cancelsSkills(&use.content[id]); });
}

/// A gamble that nobody can now cancel. Stolen or blocked, it still takes the place of the throws.
const Effect* certainGamble(const Query& use) {
  const Effect* own = declaredBy(use, use.seat);
  const Effect* opposing = declaredBy(use, opposite(use.seat));
  if (own != nullptr && own->hooks->role == Role::Gambles && !cancelsSkills(opposing)) return own;
  return opposing != nullptr && opposing->hooks->role == Role::Gambles && !mayCancel(use) ? opposing
                                                                                          : nullptr;
}

bool worksThroughThrows(const Effect& effect) {
  return effect.hooks->needsThrows || effect.turns == Tag::TieAlteration;
}

Verdict againstAForcedWin(const Query& use) {
  const std::optional<EffectId> own = inRole(use.content, use.state, use.seat, Role::ForcesWin);
  const std::optional<EffectId> opposing =
      inRole(use.content, use.state, opposite(use.seat), Role::ForcesWin);
  if (!own && !opposing) return {};
  const Effect& effect = use.effect();
  const Role role = effect.hooks->role;
  const bool paysOnAWin =
      !effect.isSkill() && effect.scope == Scope::Round && effect.hooks->scored != nullptr;
  const bool isOverruled = worksThroughThrows(effect) || effect.blocks == Tag::Luck ||
                           role == Role::Gambles || role == Role::Rescues || role == Role::Replays ||
                           (role == Role::PaysOnLoss && own) || (paysOnAWin && opposing);
  if (!isOverruled) return {};
  return Refusal{opposing ? msg("It would do nothing: the rival has forced this round.")
                          : msg("It would do nothing: this round is already yours.")};
}

/// An NPC has made its choices for the throw before a person makes any.
bool hasNothingToStop(const Query& use) {
  const Effect& counter = use.effect();
  if (use.opponent().kind != SeatKind::Npc || (counter.blocks != Tag::Active && counter.blocks != Tag::Luck))
    return false;
  const Effect* declared = declaredBy(use, opposite(use.seat));
  return declared == nullptr || !isAimedAt(counter, *declared);
}

}  // namespace

Verdict futilityOf(const Content& content, const MatchState& state, Seat seat, EffectId effect) {
  const Query use{content, state, seat, effect};
  if (const Verdict refused = againstAForcedWin(use)) return refused;
  if (worksThroughThrows(use.effect()) && certainGamble(use) != nullptr)
    return Refusal{msg("It would do nothing: luck decides this round, not the throws.")};
  if (hasNothingToStop(use)) return Refusal{msg("The rival has used no skill this round that it can stop.")};
  return use.effect().hooks->futility != nullptr ? use.effect().hooks->futility(use) : Verdict();
}

MatchView advisedViewOf(const Content& content, const MatchState& state, const MatchLog& log, Seat seat) {
  MatchView view = viewOf(content, state, log, seat);
  for (std::vector<Usable>* list : {&view.skills, &view.items}) {
    for (Usable& usable : *list) {
      if (!usable.refused) usable.refused = futilityOf(content, state, seat, usable.effect);
    }
  }
  return view;
}

}  // namespace srps
