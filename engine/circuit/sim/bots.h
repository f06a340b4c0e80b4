#pragma once

#include "circuit/run/run.h"

// Players for simulation. Each sees only what a person would.
namespace srps::circuit {

enum class Bot : std::uint8_t {
  Random,  ///< any legal choice, and each new ring on any knuckle
  Greedy,  ///< always the biggest number
  Reader,  ///< builds as Greedy does, but throws as Expert does
  Expert,  ///< plans its build, and in a bout weighs the foe's tell and temper
};
constexpr auto namesOf(Bot) { return names("random", "greedy", "reader", "expert"); }

/// The rings that the expert lets itself take or improve. Null allows them all.
using Style = bool (*)(const RingKind&);

/// One or more, to be taken in order. The run must not be over.
std::vector<Action> chooseActions(Bot bot, const Run& run, Dice& dice, Style style = nullptr);
inline Action chooseAction(Bot bot, const Run& run, Dice& dice) {
  return chooseActions(bot, run, dice).front();
}

}  // namespace srps::circuit
