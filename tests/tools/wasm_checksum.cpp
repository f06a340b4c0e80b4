// Prints the checksums that `srps sim --careers N --seed S` and `srps circuit --runs N --bot greedy --seed S`
// should print. Built for Node, to compare the two.
#include <cstdio>

#include "circuit/content/load.h"
#include "circuit/sim/runs.h"
#include "classic/effects/behaviours.h"
#include "classic/sim/careers.h"
#include "core/checksum.h"

int main(int argc, char** argv) try {
  using namespace srps;
  if (argc != 3) return 2;
  const SimPlan careers{.careers = std::stoi(argv[1]), .seed = std::stoull(argv[2])};
  std::puts(toHex(simulateCareers(loadContent(builtInFiles()), careers).checksum).c_str());

  const circuit::Content content = circuit::loadContent(circuit::builtInFiles());
  const circuit::RunsPlan runs{careers.careers, circuit::Bot::Greedy, careers.seed};
  circuit::RunTotals totals;
  for (int number = 0; number < runs.runs; ++number) totals.add(playRun(content, runs, number));
  std::puts(toHex(totals.checksum).c_str());
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
