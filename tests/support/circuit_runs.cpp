#include "support/circuit_runs.h"

#include <stdexcept>

#include "core/text.h"
#include "json/changes.h"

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
    Run run(content(), {seed, {indexOf(content().schools, school).value(), step}});
    RandomStream dice(seed);
    while (!isThere(run.view()) && !run.view().isOver()) run.apply(chooseAction(Bot::Greedy, run, dice));
    if (isThere(run.view())) return run;
  }
  throw std::runtime_error("no run gets there");
}

Run runAt(Phase phase, std::string_view school) {
  return runWhere([=](const RunView& run) { return run.phase == phase; }, school,
                  phase == Phase::Won ? 0 : 4);
}

Run changed(const Run& run, std::string_view patch) { return runFrom(patched(bytesOf(run), patch)); }

std::string handsJson(std::string_view left, std::string_view right) {
  const auto json = [](std::string_view rings) {
    std::string list;
    for (const std::optional<Ring>& ring : handOf(rings))
      list += ring
                  ? concat(R"(,{"kind":")", content().rings[ring->kind].id, R"(","level":)", ring->level, "}")
                  : ",null";
    return concat("[", list.substr(1), "]");
  };
  return concat(R"("hands":{"left":)", json(left), R"(,"right":)", json(right), "}");
}

void begin(Profile& profile, std::uint64_t seed, int school) {
  profile.begin(content(), profile.setupOf(content(), school, 0, seed), {seed});
}

}  // namespace srps::circuit::test
