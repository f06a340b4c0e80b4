#include "circuit/sim/runs.h"

#include <stdexcept>

#include "core/checksum.h"

namespace srps::circuit {

void RunTotals::add(const RunTotals& more) {
  runs += more.runs;
  wins += more.wins;
  bouts += more.bouts;
  rounds += more.rounds;
  roundsOfWins += more.roundsOfWins;
  worlds += more.worlds;
  checksum += more.checksum;
}

Run startRun(const Content& content, const RunsPlan& plan, int number) {
  RandomStream seeds(plan.seed);
  seeds.skip(number);
  const Terms terms{plan.school.value_or(number % sizeOf(content.schools)),
                    plan.step.value_or(sizeOf(content.tuning.steps) - 1), plan.heat, !plan.step,
                    plan.step ? 0 : allGifts};
  const std::uint64_t seed = seeds.next();
  return {content, {seed, terms}, {RandomStream(~seed).next()}};
}

RunTotals playRun(const Content& content, const RunsPlan& plan, int number) {
  Run run = startRun(content, plan, number);
  return playOut(run, plan);
}

RunTotals playOut(Run& run, const RunsPlan& plan, const std::function<void(const Run&, Action&)>& watch) {
  RandomStream dice(run.id());
  const RunView& view = run.view();
  Checksum checksum;
  while (!view.isOver()) {
    for (Action& action : chooseActions(plan.bot, run, dice, plan.style)) {
      if (watch) watch(run, action);
      if (run.apply(action)) throw std::logic_error("a bot chose an illegal action");
      checksum.add(view.holdings.life);
      checksum.add(view.bout.corners[Seat::Foe].fighter().life);
    }
  }
  const int won = view.phase == Phase::Won ? 1 : 0;
  return {1,
          won,
          view.bouts + 1 - won,
          view.rounds,
          won == 1 ? view.rounds : 0,
          sizeOf(view.worlds),
          checksum.value()};
}

}  // namespace srps::circuit
