#pragma once

#include "classic/match/hooks.h"

// Unless they say otherwise, these touch only the cooldowns that go by rounds.
namespace srps {

/// The seat's working skills that it can declare.
SkillSet activesOf(const Content& content, const SeatState& seat);
SkillSet roundActivesOf(const Content& content, const SeatState& seat);

/// Of either unit.
void startCooldown(const Context& skill);

bool isAnyCooling(const Content& content, const SeatState& seat);
void resetCooldowns(const Content& content, SeatState& seat);
/// Leaves ready skills ready.
void extendCooldowns(const Content& content, SeatState& seat, int rounds);
/// Adds to one skill's wait, even if it is ready.
void holdBack(const Content& content, SeatState& seat, EffectId skill, int rounds);
/// At the end of a throw.
void tickCooldowns(const Content& content, SeatState& seat);

}  // namespace srps
