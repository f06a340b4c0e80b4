#include "support/circuit_runs.h"

#include <stdexcept>

namespace srps::circuit::test {

std::string bytesOf(Run run) {
  return Archive::write([&](Archive& archive) { run.describe(archive, content()); });
}

Run runFrom(std::string_view bytes) {
  Run run;
  Archive::read("run", bytes, [&](Archive& archive) { run.describe(archive, content()); });
  return run;
}

Run runWhere(const std::function<bool(const RunView&)>& isThere, std::string_view school, int step) {
  for (std::uint64_t seed = 1; seed <= 200; ++seed) {
    Run run(content(), {seed, indexOf(content().schools, school).value(), step});
    RandomStream dice(seed);
    while (!isThere(run.view()) && !run.view().isOver()) run.apply(chooseAction(Bot::Greedy, run, dice));
    if (isThere(run.view())) return run;
  }
  throw std::runtime_error("no run gets there");
}

}  // namespace srps::circuit::test
