// Prints the localStorage, as one JSON object, of a guest whose Circuit run a bot has played up to a given
// point, for browser tests to start from. Usage: make_run STEP WORLDS PHASE [STOP_KIND]
//
// It takes the first seed whose run gets there. Jessie has been heard.
#include <iostream>

#include "circuit/sim/runs.h"
#include "json/codecs.h"
#include "support/circuit_runs.h"

using namespace srps::circuit;

int main(int argc, char** argv) try {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  const Content& content = test::content();
  const int step = std::stoi(arguments.at(0));
  const int worlds = std::stoi(arguments.at(1));
  const Phase phase = srps::named<Phase>(arguments.at(2)).value();
  const auto isThere = [&](const RunView& run) {
    return srps::sizeOf(run.worlds) == worlds && run.phase == phase &&
           (arguments.size() < 4 || (!run.path.empty() && srps::nameOf(run.stop().kind) == arguments[3]));
  };

  Profile profile;
  for (const Lesson& lesson : content.lessons) profile.hear(lesson.id);
  for (std::uint64_t seed = 1; !profile.run || !isThere(profile.run->view()); ++seed) {
    if (seed > 1000) throw std::runtime_error("no run gets there");
    srps::RandomStream dice(seed);
    profile.runsPlayed = step;
    profile.heatsBeaten = step == 4 ? 1 : 0;
    profile.history.clear();
    test::begin(profile, seed);
    while (!profile.run->view().isOver() && !isThere(profile.run->view()))
      profile.play(chooseAction(phase == Phase::Lost ? Bot::Greedy : Bot::Expert, *profile.run, dice));
  }
  srps::Buckets stored = test::profileKind().encode(profile, srps::playerSaveId(std::nullopt)).buckets();
  std::cout << srps::Archive::write([&](srps::Archive& archive) {
    srps::codec::bucketBytes(archive, stored);
  }) << '\n';
} catch (const std::exception& error) {
  std::cerr << "make_run: " << error.what() << '\n';
  return 2;
}
