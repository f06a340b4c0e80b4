#pragma once

#include "classic/match/hooks.h"

// Using skills and items. The judges leave out whose turn it is.
namespace srps {

Verdict judgeSkill(const Query& skill);
/// Pays the cooldown, which is not given back if the skill then comes to nothing, and takes the round's one
/// slot.
void declareSkill(const Context& skill);

/// Whether the skill is a legal counter to the one that the opponent has declared.
bool canAnswerWith(const Query& skill);

/// Has the declared skills of `seats` face cancelling, then theft, and then take effect.
void contestSkills(const Table& table, std::initializer_list<Seat> seats);

Verdict judgeItem(const Query& item);
void useItem(const Context& item);

/// Whether a holder without judgement should use it now.
bool isWorthwhile(const Query& effect);

/// Gives both seats back the skill and the one-round items that they have used for this throw, but for
/// `except`.
void refundThrow(const Table& table, EffectId except);

}  // namespace srps
