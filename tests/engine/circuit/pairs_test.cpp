// One test for each pair, named after its id.
#include <gmock/gmock.h>

#include "circuit/bout/preview.h"
#include "core/text.h"
#include "support/circuit.h"

namespace srps::circuit::test {
namespace {

using enum Primitive;
using testing::HasSubstr;

/// What the one link of that hand and sign grants: "hand crit 10", or "4 power 20" for the ring at knuckle 4.
std::string grantsOf(std::string_view pair, std::string_view rings, Throw sign) {
  std::vector<Contribution> all;
  planOf(content(), allFeatures(), handOf(rings), sign, &all);
  std::string text;
  for (const Contribution& each : all) {
    if (each.from->id == pair)
      text += concat(text.empty() ? "" : ", ", each.knuckle == noKnuckle ? "hand" : concat(each.knuckle), " ",
                     nameOf(each.trait), " ", each.amount);
  }
  return text;
}

std::string sequence(std::string_view pair, std::string_view lower, std::string_view upper) {
  return grantsOf(pair, concat(lower, " - - - ", upper), Throw::Scissors);
}

TEST(CircuitPair, Steam) {
  for (const char* rings : {"fire water", "water fire"}) {
    Spar t({.left = rings, .crew = 2});
    t.strike();
    EXPECT_THAT(t.hits(), HasSubstr("steam 4, steam 4"));
  }
}

TEST(CircuitPair, Surge) {
  Spar t({.left = "earth:5 ice:3"});
  t.strike();
  EXPECT_THAT(t.hits(), HasSubstr("surge 6")) << "a blend has the level of its weaker ring";
  t.strike();
  EXPECT_EQ(t.hits(), "bare_hand 1, surge 3") << "a ring that waits is still a neighbour";
}

TEST(CircuitPair, Halo) {
  Spar t({.left = "ice sound", .right = "ice sound"});
  t.me().fighter().life = 50;
  t.play("Rp", "Sp");
  EXPECT_THAT(t.hits(), HasSubstr("halo 2"));
  t.guard();
  EXPECT_EQ(t.did(Heal), "halo 1");
}

TEST(CircuitPair, ImbuedEdge) {
  Spar t({.left = "shield ice"});
  t.strike({die(3, 4)});
  EXPECT_THAT(t.hits(), HasSubstr("imbued_edge 3"));
}

TEST(CircuitPair, Attunement) {
  Spar t({.right = "water delay"});
  t.me().fighter().blueShield = 0;
  t.guard();
  EXPECT_EQ(t.did(Heal), "attunement 2");
}

TEST(CircuitPair, Rift) {
  Spar t({.left = "sound gravity", .foeLeft = "water:5 water:5"});
  t.strike();
  EXPECT_EQ(t.lifeOf(Seat::Foe), 100 - 2 - 3);
}

TEST(CircuitPair, PhantomBlade) {
  Spar t({.left = "gravity shield", .crew = 2});
  t.strike();
  EXPECT_EQ(t.lifeOf(Seat::Foe, 1), 98);
}

TEST(CircuitPair, Gearwork) {
  Spar t({.left = "reflect shield"});
  t.strike();
  EXPECT_EQ(t.hits(), "bare_hand 2, gearwork 2");
}

TEST(CircuitPair, Overdrive) {
  Spar t({.left = "shield delay"});
  t.strike({die(4, 4)});
  EXPECT_EQ(t.hits(), "bare_hand 2, overdrive 4");
}

TEST(CircuitPair, Omen) { EXPECT_EQ(grantsOf("omen", "sound power", Throw::Rock), "hand crit 10"); }
TEST(CircuitPair, Harmony) { EXPECT_EQ(grantsOf("harmony", "luck power", Throw::Rock), "hand power 12"); }

TEST(CircuitPair, Conduct) {
  EXPECT_EQ(sequence("conduct", "water", "lightning"), "4 power 40, 4 spread 100");
  EXPECT_EQ(sequence("conduct", "lightning", "water"), "") << "a sequence is ordered";
}

TEST(CircuitPair, Kindling) { EXPECT_EQ(sequence("kindling", "fire", "luck"), "hand power 6"); }
TEST(CircuitPair, Premonition) { EXPECT_EQ(sequence("premonition", "sound", "luck"), "hand speed 20"); }
TEST(CircuitPair, Leverage) { EXPECT_EQ(sequence("leverage", "sword", "luck"), "hand pierce 15"); }
TEST(CircuitPair, Momentum) { EXPECT_EQ(sequence("momentum", "power", "luck"), "hand crit 6"); }
TEST(CircuitPair, Infusion) { EXPECT_EQ(sequence("infusion", "fire:3", "sword"), "4 power 40"); }
TEST(CircuitPair, Echo) { EXPECT_EQ(sequence("echo", "sound", "ice"), "4 speed 30, 4 spread 30"); }
TEST(CircuitPair, WindUp) { EXPECT_EQ(sequence("wind_up", "sword", "ice"), "4 power 10, 4 pierce 25"); }
TEST(CircuitPair, Focus) { EXPECT_EQ(sequence("focus", "power", "ice"), "4 crit 20"); }

TEST(CircuitPair, FirmGrip) {
  EXPECT_EQ(grantsOf("firm_grip", "- - - - - - - - - - - - - - bracer signet", Throw::Scissors),
            "hand power 5");
}

TEST(CircuitBleed, EachLendsTheOtherItsTrait) {
  const std::string_view rings = "fire:2 - - - - lightning";
  EXPECT_EQ(grantsOf("fire", rings, Throw::Paper), "5 power 18");
  EXPECT_EQ(grantsOf("lightning", rings, Throw::Paper), "5 crit 30, 0 crit 12");
  EXPECT_EQ(grantsOf("fire", rings, Throw::Rock), "");
}

}  // namespace
}  // namespace srps::circuit::test
