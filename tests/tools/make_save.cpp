// Prints the localStorage, as one JSON object, of a career played up to a given point, for browser tests to
// start from. Usage: make_save NAME SEED WIN_PERCENT SEASON TIER PHASE PLAYERS_LEFT
//
// The rivals are disarmed on the way, so that WIN_PERCENT of the rounds are won. Jessie is off.
#include <iostream>

#include "classic/save/career_file.h"
#include "json/codecs.h"
#include "support/careers.h"
#include "support/device.h"

using namespace srps;

int main(int argc, char** argv) try {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  RandomStream dice(std::stoull(arguments.at(1)));
  const int winPercent = std::stoi(arguments.at(2));
  const int season = std::stoi(arguments.at(3));
  const int tier = std::stoi(arguments.at(4));
  const CareerPhase phase = named<CareerPhase>(arguments.at(5)).value();

  test::Device device;
  device->setSettings({.jessie = false});
  device.signUpWithCharacter(arguments.at(0), dice.next());
  Career career = *device.career();
  const auto isThere = [&] {
    if (career.progress.season < season || career.progress.phase != phase) return false;
    const std::optional<LiveTournament>& live = career.tournament;
    return !live || (live->tier >= tier &&
                     (!live->match || live->match->state.format.playersLeft <= std::stoi(arguments.at(6))));
  };
  while (!isThere()) {
    test::disarmRivals(career);
    const Outcome wanted = dice.passes(Chance::percent(winPercent)) ? Outcome::Win : Outcome::Loss;
    CareerEvents events;
    if (apply(test::content(), career, test::riggedAction(career, wanted), events))
      throw std::runtime_error("the career ended before that point");
  }
  CareerFile file(test::content(), device.file()->id(), career);
  Vault vault(device.store, device.tab);
  vault.commit(file.takeChanges());
  vault.keepCopy(test::careerKind().unitOf(file.id()), file.buckets());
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
