// The engine's speed on one core. Each benchmark's items are its matches, careers, seasons or runs.
#include <benchmark/benchmark.h>

#include "circuit/content/load.h"
#include "circuit/sim/runs.h"
#include "classic/effects/behaviours.h"
#include "classic/sim/careers.h"
#include "classic/sim/duel.h"
#include "world_season.h"

namespace srps::bench {
namespace {

const Content& content() {
  static const Content loaded = loadContent(builtInFiles());
  return loaded;
}

/// The limit: a best of five with random throws and no other rule.
void bareMatches(benchmark::State& state) {
  RandomStream dice(1);
  while (state.KeepRunning()) {
    Per<Outcome, int> rounds;
    while (rounds[Outcome::Win] < 3 && rounds[Outcome::Loss] < 3) {
      const Throw own = dice.anyThrow();
      ++rounds[outcomeOf(own, dice.anyThrow())];
    }
    benchmark::DoNotOptimize(rounds);
  }
  state.SetItemsProcessed(state.iterations());
}

/// Every World rival against the next, with their skills and a fresh loadout for each match.
void worldMatches(benchmark::State& state) {
  std::vector<int> rivals;
  for (int index = 0; index < sizeOf(content().roster); ++index) {
    if (content().roster[index].level == content().topTier()) rivals.push_back(index);
  }
  DuelPlan plan;
  plan.matches = 100;
  for (; state.KeepRunningBatch(plan.matches); ++plan.seed) {
    plan.sides[Seat::A].npc = rivals[plan.seed % rivals.size()];
    plan.sides[Seat::B].npc = rivals[(plan.seed + 1) % rivals.size()];
    benchmark::DoNotOptimize(playDuel(content(), plan));
  }
  state.SetItemsProcessed(state.iterations());
}

void careers(benchmark::State& state, Bot bot) {
  SimPlan plan{.careers = 20, .bot = bot};
  for (; state.KeepRunningBatch(plan.careers); ++plan.seed)
    benchmark::DoNotOptimize(simulateCareers(content(), plan));
  state.SetItemsProcessed(state.iterations());
}

void worldSeasons(benchmark::State& state) {
  WorldSeasons seasons(content());
  while (state.KeepRunning()) seasons.playOne();
  state.SetItemsProcessed(state.iterations());
}

void circuitRuns(benchmark::State& state, circuit::Bot bot) {
  const circuit::Content rules = circuit::loadContent(circuit::builtInFiles());
  for (int number = 0; state.KeepRunning(); ++number)
    benchmark::DoNotOptimize(playRun(rules, {.bot = bot}, number));
  state.SetItemsProcessed(state.iterations());
}

}  // namespace
}  // namespace srps::bench

int main(int argc, char** argv) {
  using namespace srps;
  benchmark::RegisterBenchmark("matches/bare", bench::bareMatches);
  benchmark::RegisterBenchmark("matches/world", bench::worldMatches);
  for (const Bot bot : every<Bot>()) {
    const std::string name = "careers/" + std::string(nameOf(bot));
    benchmark::RegisterBenchmark(name.c_str(), bench::careers, bot)->Unit(benchmark::kMillisecond);
  }
  benchmark::RegisterBenchmark("seasons/world", bench::worldSeasons)->Unit(benchmark::kMillisecond);
  for (const circuit::Bot bot : every<circuit::Bot>()) {
    const std::string name = "runs/" + std::string(nameOf(bot));
    benchmark::RegisterBenchmark(name.c_str(), bench::circuitRuns, bot)->Unit(benchmark::kMillisecond);
  }
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  benchmark::RunSpecifiedBenchmarks();
}
