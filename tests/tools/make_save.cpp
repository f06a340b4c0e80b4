// Prints the localStorage, as one JSON object, of a career played up to a given point, for browser tests to
// start from. Usage: make_save NAME SEED WIN_PERCENT SEASON TIER PHASE
#include <iostream>

#include "json/codecs.h"
#include "support/careers.h"
#include "support/device.h"

using namespace srps;

int main(int argc, char** argv) try {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  RandomStream dice(std::stoull(arguments.at(1)));
  const Chance winChance = Chance::percent(std::stoi(arguments.at(2)));
  const int season = std::stoi(arguments.at(3));
  const int tier = std::stoi(arguments.at(4));
  const CareerPhase phase = named<CareerPhase>(arguments.at(5)).value();

  test::Device device;
  device.signUpWithCharacter(arguments.at(0), dice.next());
  const Career& career = *device->career();
  while (career.progress.season < season || (career.tournament && career.tournament->tier < tier) ||
         career.progress.phase != phase) {
    CareerEvents events;
    if (device->play(test::riggedAction(career, dice.passes(winChance) ? Outcome::Win : Outcome::Loss),
                     events)) {
      throw std::runtime_error("the career ended before that point");
    }
  }
  std::cout << Archive::write(
                   [&](Archive& archive) {
                     for (auto& [key, value] : device.store.values) archive.field(key, value, codec::Text{});
                   },
                   Archive::Layout::Indented)
            << '\n';
} catch (const std::exception& error) {
  std::cerr << "make_save: " << error.what() << '\n';
  return 2;
}
