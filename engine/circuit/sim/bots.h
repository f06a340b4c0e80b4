#pragma once

#include "circuit/run/run.h"

// Players for simulation. Each sees only what a person would.
namespace srps::circuit {

enum class Bot : std::uint8_t {
  Random,  ///< any legal choice, and each new ring on any knuckle
  Greedy,  ///< always the biggest number
  Reader,  ///< builds as Greedy does, but in a bout weighs the foe's tell and temper
};
constexpr auto namesOf(Bot) { return names("random", "greedy", "reader"); }

/// The run must not be over.
Action chooseAction(Bot bot, const Run& run, Dice& dice);

}  // namespace srps::circuit
