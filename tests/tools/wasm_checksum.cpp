// Prints the checksum that `srps sim --careers N --seed S` should print. Built for Node, to compare the two.
#include <cstdio>

#include "classic/effects/behaviours.h"
#include "classic/sim/careers.h"
#include "core/checksum.h"

int main(int argc, char** argv) try {
  if (argc != 3) return 2;
  const srps::SimPlan plan{.careers = std::stoi(argv[1]), .seed = std::stoull(argv[2])};
  std::puts(
      srps::toHex(srps::simulateCareers(srps::loadContent(srps::builtInFiles()), plan).checksum).c_str());
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
