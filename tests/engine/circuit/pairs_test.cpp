// One test for each pair, named after its id.
#include <gmock/gmock.h>

#include "circuit/bout/preview.h"
#include "core/text.h"
#include "support/circuit.h"

namespace srps::circuit::test::pairs_test {
namespace {

using enum Primitive;
using testing::HasSubstr;

/// What the one link of that hand and sign grants: "hand crit 10", or "4 power 20" for the ring at knuckle 4.
std::string grantsOf(std::string_view pair, std::string_view rings, Throw sign) {
  std::vector<Contribution> all;
  planFor(rings, sign, &all);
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

/// The player's signs and the foe's, as for Spar::play. The pair is on the player's right hand.
struct Meeting {
  std::string_view own;
  std::string_view theirs;
};
constexpr Meeting wins{"pR", "Sp"};
constexpr Meeting clashes{"pR", "Rp"};
constexpr Meeting guards{"Sr", "Rp"};
constexpr Meeting cuts{"rS", "Pr"};

/// What the pair does, with rolls at their average. The player has 50 life and a graveyard of 20. The foe has
/// 100 life, a red shield of 6 and a friend behind, and hits for 26 with Rock. A condition is given with all
/// that the foe then has of it.
std::string deedsOf(std::string_view pair, const std::string& rings, Meeting meeting, int round = 1,
                    int foeLife = 100) {
  Spar t({.right = rings, .foeLeft = "water:5", .foeRight = "shield", .crew = 2});
  t.state.round = round;
  t.me().fighter().life = 50;
  t.me().graveyard = 20;
  t.foe().fighter().life = foeLife;
  t.foe().fighter().blueShield = 0;
  t.foresee(meeting.own, meeting.theirs);
  std::string text;
  for (const Event& event : t.events) {
    if (event.cause.ability == nullptr || event.cause.ability->id != pair) continue;
    text += concat(text.empty() ? "" : ", ",
                   event.condition != nullptr ? std::string_view(event.condition->id) : nameOf(event.kind),
                   " ", event.kind == Strike ? event.working.total : event.amount);
  }
  return text;
}

TEST(CircuitPair, Wildfire) { EXPECT_EQ(deedsOf("wildfire", "fire wind", wins), "burning 5"); }
TEST(CircuitPair, Magma) { EXPECT_EQ(deedsOf("magma", "fire earth", guards), "burning 3"); }
TEST(CircuitPair, ThermalShock) {
  EXPECT_EQ(deedsOf("thermal_shock", "fire ice", wins), "strike 3, discard 4");
}
TEST(CircuitPair, Mire) { EXPECT_EQ(deedsOf("mire", "water earth", guards), "chilled 1"); }
TEST(CircuitPair, Bloom) { EXPECT_EQ(deedsOf("bloom", "water plant", wins), "heal 2"); }
TEST(CircuitPair, Storm) { EXPECT_EQ(deedsOf("storm", "wind lightning", wins), "strike 4, strike 4"); }
TEST(CircuitPair, Blizzard) {
  EXPECT_EQ(deedsOf("blizzard", "wind ice", wins), "strike 2, strike 2, chilled 1");
}
TEST(CircuitPair, Eclipse) {
  EXPECT_EQ(deedsOf("eclipse", "light shadow", wins), "");
  EXPECT_EQ(deedsOf("eclipse", "light shadow", wins, 3), "strike 14");
}
TEST(CircuitPair, Sunflower) { EXPECT_EQ(deedsOf("sunflower", "light plant", guards), "damage 5"); }
TEST(CircuitPair, Nightshade) { EXPECT_EQ(deedsOf("nightshade", "shadow plant", guards), "poisoned 1"); }
TEST(CircuitPair, LiveWire) { EXPECT_EQ(deedsOf("live_wire", "lightning metal", clashes), "damage 4"); }
TEST(CircuitPair, Bedrock) { EXPECT_EQ(grantsOf("bedrock", "earth metal", Throw::Rock), "hand armour 1"); }
TEST(CircuitPair, FlamingSword) {
  EXPECT_EQ(deedsOf("flaming_sword", "fire sword", wins), "strike 3, burning 4");
}
TEST(CircuitPair, ShieldBash) { EXPECT_EQ(deedsOf("shield_bash", "sword shield", guards), "strike 2"); }
TEST(CircuitPair, Hail) { EXPECT_EQ(deedsOf("hail", "ice projectile", guards), "strike 2, strike 2"); }
TEST(CircuitPair, Railgun) { EXPECT_EQ(deedsOf("railgun", "magnet projectile", wins), "strike 5"); }
TEST(CircuitPair, Grenade) {
  EXPECT_EQ(deedsOf("grenade", "explosion projectile", wins), "strike 5, strike 2");
}
TEST(CircuitPair, MirrorBall) {
  EXPECT_EQ(grantsOf("mirror_ball", "light reflect", Throw::Rock), "hand dodge 15");
}
TEST(CircuitPair, BloodMoon) { EXPECT_EQ(deedsOf("blood_moon", "shadow vampire", wins), "strike 6"); }
TEST(CircuitPair, Jackpot) {
  EXPECT_EQ(deedsOf("jackpot", "luck random", wins), "strike 8");
  EXPECT_EQ(deedsOf("jackpot", "luck random", clashes), "");
}
TEST(CircuitPair, Haunting) { EXPECT_EQ(deedsOf("haunting", "spirit shadow", wins), "strike 7"); }
TEST(CircuitPair, BlackHole) {
  EXPECT_EQ(deedsOf("black_hole", "gravity shadow", wins), "");
  EXPECT_EQ(deedsOf("black_hole", "gravity shadow", wins, 1, 28), "fall 15");
}
TEST(CircuitPair, SonicBoom) {
  EXPECT_EQ(deedsOf("sonic_boom", "sound speed", wins, 2), "strike 3, stunned 1");
}
TEST(CircuitPair, DejaVu) { EXPECT_EQ(deedsOf("deja_vu", "time rewind", clashes), "heal 5"); }
TEST(CircuitPair, Bramble) { EXPECT_EQ(deedsOf("bramble", "plant pierce", guards), "bleeding 2"); }
TEST(CircuitPair, SecondWind) {
  EXPECT_EQ(grantsOf("second_wind", "wind sword", Throw::Rock), "hand stamina 10");
}
TEST(CircuitPair, Berserk) {
  EXPECT_EQ(grantsOf("berserk", "power vampire", Throw::Rock), "hand power 30");
  EXPECT_EQ(deedsOf("berserk", "power vampire", wins), "fatigue 1");
}
TEST(CircuitPair, FlashFreeze) { EXPECT_EQ(deedsOf("flash_freeze", "water - - - ice", cuts), "stunned 1"); }
TEST(CircuitPair, FannedFlames) { EXPECT_EQ(sequence("fanned_flames", "wind", "fire"), "4 power 50"); }
TEST(CircuitPair, Brushfire) { EXPECT_EQ(deedsOf("brushfire", "plant - - - fire", cuts), "burning 8"); }
TEST(CircuitPair, Shatter) { EXPECT_EQ(sequence("shatter", "ice", "explosion"), "4 crit 50"); }
TEST(CircuitPair, Tempering) {
  EXPECT_EQ(sequence("tempering", "fire", "metal"), "4 power 50, hand armour 1");
}
TEST(CircuitPair, LightningRod) { EXPECT_EQ(sequence("lightning_rod", "metal", "lightning"), "4 speed 200"); }
TEST(CircuitPair, Prism) { EXPECT_EQ(sequence("prism", "ice", "light"), "4 power 25, 4 spread 100"); }
TEST(CircuitPair, LongShadow) {
  EXPECT_EQ(sequence("long_shadow", "light", "shadow"), "4 power 35, 4 pierce 100");
}
TEST(CircuitPair, Irrigation) {
  EXPECT_EQ(sequence("irrigation", "water", "plant"), "4 power 30, 4 speed 100");
}
TEST(CircuitPair, Slingshot) { EXPECT_EQ(sequence("slingshot", "gravity", "projectile"), "4 power 80"); }
TEST(CircuitPair, Flurry) { EXPECT_EQ(deedsOf("flurry", "speed - - - sword", cuts), "strike 4"); }
TEST(CircuitPair, Finisher) { EXPECT_EQ(deedsOf("finisher", "pierce - - - sword", cuts, 1, 20), "fall 9"); }
TEST(CircuitPair, TimeBomb) {
  EXPECT_EQ(deedsOf("time_bomb", "delay - - - explosion", cuts, 3), "");
  EXPECT_EQ(deedsOf("time_bomb", "delay - - - explosion", cuts, 4), "strike 9");
}
TEST(CircuitPair, Bloodletting) { EXPECT_EQ(sequence("bloodletting", "pierce", "vampire"), "4 power 50"); }
TEST(CircuitPair, Flail) { EXPECT_EQ(sequence("flail", "chain", "sword"), "4 power 20, 4 spread 60"); }
TEST(CircuitPair, Riposte) { EXPECT_EQ(deedsOf("riposte", "shield - - - sword", {"Rs", "Rp"}), "strike 5"); }
TEST(CircuitPair, Seance) { EXPECT_EQ(sequence("seance", "ether", "spirit"), "4 power 30, 4 leech 15"); }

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
}  // namespace srps::circuit::test::pairs_test
