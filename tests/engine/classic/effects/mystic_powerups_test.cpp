#include "effect_test.h"

namespace srps::test {
namespace {

constexpr const char* force = "MYSTIC.1.1.1";

/// Leaves both seats' Force Your Hand with 4 rounds to wait, in round 2.
void coolBoth(Drill& t) { t.give(force, force).play("MYSTIC.1.1.1 R", "MYSTIC.1.1.1 S"); }

const EffectTest pizza({{"mystic_pizza"}}, Seats::Both, [](Drill& t, const Case&) {
  t.give("FORTUNE.1.2");
  coolBoth(t);
  t.play("mystic_pizza R", "P");
  EXPECT_EQ(t.state.round, 2);
  EXPECT_EQ(t.state.score[t.foe], 0);
  EXPECT_EQ(t.own().winStreak, 1);
  EXPECT_EQ(t.wait(t.me, force), 4);
  t.rolls({miss(30)}).playOut("L");
  EXPECT_EQ(t.state.score[t.foe], 1);
});

const EffectTest dizzy({{"dizzy_spell"}}, Seats::Both, [](Drill& t, const Case&) {
  EXPECT_EQ(t.give("dizzy_spell", "changed_my_mind").rolls({draws(Scissors)}).play("dizzy_spell R", "P"),
            Win);
  EXPECT_TRUE(t.told(t.foe, "Dizzy Spell makes your throw Scissors."));
  EXPECT_THROW(
      t.rolls({draws(Rock)}).play("dizzy_spell R", t.isNpc() ? "R changed_my_mind" : "changed_my_mind R >P"),
      std::logic_error);
  EXPECT_FALSE(t.view(t.foe).mayChange);
});

const EffectTest amulet({{"schrodingers_amulet"}}, Seats::Both, [](Drill& t, const Case& c) {
  t.give(c.id + " " + c.id);
  EXPECT_EQ(t.play(c.id + " S >R", "P"), Win);
  EXPECT_EQ(t.play(c.id + " R >S", "P"), Win);
  EXPECT_EQ(t.play(c.id + " P >R", "P"), Loss);
});

const EffectTest hiccup({{"hiccup_potion"}}, Seats::Both, [](Drill& t, const Case&) {
  t.play("hiccup_potion R", "R");
  t.playOut("T");
  EXPECT_EQ(t.rolls({draws(Scissors)}).play("R", "P"), Win);
  t.playOut("TT");
  t.other().kit.items = {effect("changed_my_mind")};
  EXPECT_THROW(t.rolls({draws(Scissors)}).play("R", "P changed_my_mind >P"), std::logic_error);
  EXPECT_TRUE(t.other().thisRound.locked);
});

const EffectTest orange({{"clockwork_orange"}}, Seats::Both, [](Drill& t, const Case&) {
  t.give("", "FORTUNE.1.2.1");
  coolBoth(t);
  t.play("clockwork_orange R", "R");
  EXPECT_EQ(t.wait(t.me, force), 0);
  EXPECT_EQ(t.wait(t.foe, force), 4);
  EXPECT_EQ(t.wait(t.foe, "FORTUNE.1.2.1"), 1);
});

const EffectTest cuckoo({{"cuckoo_clock"}}, Seats::Both, [](Drill& t, const Case&) {
  coolBoth(t);
  t.play("cuckoo_clock R", "R");
  EXPECT_EQ(t.wait(t.me, force), 0);
  t.play("MYSTIC.1.1.1 R", "S");
  t.playOut("TT");
  EXPECT_EQ(t.wait(t.me, force), 2);
  EXPECT_EQ(t.wait(t.foe, force), 1);
});

const EffectTest playerTabula({{"tabula_rasa"}}, Seats::Player, [](Drill& t, const Case&) {
  EXPECT_EQ(t.give("", "padlock FORTUNE.1.1 MIND.1.1").rolls({draws(Scissors)}).play("tabula_rasa R", "P"),
            Win);
  t.rolls({draws(Rock), draws(Rock), draws(Rock), draws(Rock)}).playOut("LLLL");
  EXPECT_EQ(t.state.score[t.foe], 0);
  EXPECT_NE(t.whyNot(t.foe, "padlock"), "");
  EXPECT_NE(t.whyNot(t.foe, "FORTUNE.1.1"), "");
});

const EffectTest npcTabula({{"tabula_rasa"}}, Seats::Npc, [](Drill& t, const Case&) {
  t.give("", "padlock").play("tabula_rasa R", "R");
  t.playOut("T");
  EXPECT_EQ(t.whyNot(t.foe, "padlock"), "Your mind is a blank: no skills or items.");
  EXPECT_EQ(t.view(t.foe).statuses[t.me].at(0).throwsLeft, 1);
  t.playOut("T");
  EXPECT_EQ(t.whyNot(t.foe, "padlock"), "");
});

const EffectTest molasses({{"molasses"}}, Seats::Both, [](Drill& t, const Case&) {
  t.give("", "FORTUNE.1.2.1");
  coolBoth(t);
  t.play("molasses R", "R");
  EXPECT_EQ(t.wait(t.foe, "FORTUNE.1.2.1"), 1) << "it was ready";
  t.play("R", "R");
  EXPECT_EQ(t.wait(t.foe, force), 3);
  t.play("R", "FORTUNE.1.2.1 R");
  EXPECT_EQ(t.wait(t.foe, "FORTUNE.1.2.1"), 3);
});

const EffectTest padlock({{"padlock"}}, Seats::Both, [](Drill& t, const Case&) {
  t.give("", "hot_sauce MYSTIC.1.1.1").play("padlock R", "R");
  t.playOut("T");
  EXPECT_EQ(t.whyNot(t.foe, "hot_sauce"), "Your items are padlocked in the early rounds.");
  EXPECT_EQ(t.whyNot(t.foe, force), "");
  t.playOut("T");
  EXPECT_EQ(t.whyNot(t.foe, "hot_sauce"), "");
});

const EffectTest cosmic({{"cosmic_insurance_policy"}}, Seats::Both, [](Drill& t, const Case& c) {
  t.give("hot_sauce", "threes_company");
  coolBoth(t);
  t.play("hot_sauce R", "threes_company P");
  t.other().memory.seenEarlier[Throw::Rock] = 5;
  t.play(c.id + " R", t.isNpc() ? "R" : "R R");
  EXPECT_EQ(t.state.round, 2);
  EXPECT_EQ(t.state.score, Score());
  EXPECT_EQ(t.wait(t.me, force) + t.wait(t.foe, force), 0);
  EXPECT_EQ(t.own().kit.running.size(), 1U);
  EXPECT_TRUE(t.other().kit.running.empty());
  EXPECT_EQ(totalOf(t.own().memory.seen), 3);
  EXPECT_EQ(totalOf(t.other().memory.seen), 1);
  EXPECT_EQ(totalOf(t.other().memory.seenEarlier), 0);
});

const EffectTest jonesing({{"jonesing_to_help"}}, Seats::Player, [](Drill& t, const Case&) {
  t.give("MYSTIC.1").play("jonesing_to_help R", "R");
  EXPECT_EQ(t.tiersGained(), "");
  closeMatch(content(), t.contenders[t.me].kit = t.own().kit);
  t.give("padlock padlock padlock").start();
  EXPECT_EQ(t.tiersGained(), "A");
  EXPECT_EQ(t.view(t.me).prompt, Prompt::Overflow);
});

}  // namespace
}  // namespace srps::test
