#include "circuit/sim/bots.h"

#include "circuit/sim/building.h"
#include "circuit/sim/planning.h"
#include "circuit/sim/throwing.h"

namespace srps::circuit {
namespace {

Action anyAction(const Run& run, Dice& dice) {
  const int spares = sizeOf(run.view().holdings.jewellery.pouch);
  std::vector<Action> placings;
  for (int knuckle = 0; knuckle < 2 * knuckleCount && spares > 0; ++knuckle) {
    const Move move{{{}, spares - 1}, {static_cast<Side>(knuckle % 2), knuckle / 2}};
    if (run.view().holdings.jewellery.at(move.to) == nullptr && !run.check(move)) placings.emplace_back(move);
  }
  return dice.pickFrom(placings.empty() ? run.choices() : placings);
}

}  // namespace

std::vector<Action> chooseActions(Bot bot, const Run& run, Dice& dice, Style style) {
  const RunView& view = run.view();
  if (bot == Bot::Random) return {anyAction(run, dice)};
  if (view.phase == Phase::Show)
    return {
        Show{bot == Bot::Greedy ? biggestSigns(run.bout(), view.tell) : Reader(run.bout()).signs(view.tell)}};
  if (view.phase == Phase::GutCheck)
    return {bot == Bot::Greedy ? biggestKeep(run.bout()) : Reader(run.bout()).keep()};
  return bot == Bot::Expert ? planBuild(run, style) : std::vector{buildGreedily(run, dice)};
}

}  // namespace srps::circuit
