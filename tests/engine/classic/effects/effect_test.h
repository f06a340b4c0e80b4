#pragma once

#include <functional>

#include <gtest/gtest.h>

#include "support/careers.h"
#include "support/drill.h"

namespace srps::test {

using enum Outcome;
using enum Throw;

/// An effect, and whichever of its numbers tells it from the others that share its test.
struct Case {
  std::string id;
  int number = 0;
};

enum class Seats : std::uint8_t { Both, Player, Npc };

/// Registers a test for each case in each seat. Its Drill's "Me" already holds the effect, and the test fails
/// if a scripted roll is left over.
struct EffectTest {
  EffectTest(const std::vector<Case>& cases, Seats seats,
             const std::function<void(Drill&, const Case&)>& body);
};

}  // namespace srps::test
