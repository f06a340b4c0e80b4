#include "classic/match/narration.h"
#include "effect_test.h"
#include "support/words.h"

namespace srps::test {
namespace {

const EffectTest changedMyMind({{"changed_my_mind"}}, Seats::Both, [](Drill& t, const Case&) {
  EXPECT_EQ(t.play("R changed_my_mind >S", "P"), Win);
  EXPECT_THROW(t.play("R >S", "P"), std::logic_error);
});

const EffectTest espresso({{"espresso_shot"}}, Seats::Both, [](Drill& t, const Case&) {
  t.give("espresso_shot espresso_shot");
  EXPECT_EQ(t.play("espresso_shot R +S", "P"), Win);
  EXPECT_EQ(t.play("R espresso_shot +P", "P"), Tie);
  t.other().kit.items = {effect("espresso_shot")};
  EXPECT_EQ(t.play("espresso_shot R +S", "espresso_shot P +R"), Loss);
});

const EffectTest crowd({{"focus_group", 65}, {"focused_focus_group", 80}}, Seats::Both,
                       [](Drill& t, const Case& c) {
                         EXPECT_EQ(t.give("focus_group").rolls({hit(c.number)}).play(c.id + " R >S", "P"),
                                   Win);
                         EXPECT_TRUE(t.told("The crowd says to play Scissors"));
                         t.rolls({miss(c.number), draws(0, 2)}).play("P", "P");
                         EXPECT_TRUE(t.told("The crowd says to play Rock"));
                         EXPECT_EQ(t.whyNot(t.me, "focus_group"), "That is already working.");
                       });

const EffectTest playerResearch({{"research_notes"}}, Seats::Player, [](Drill& t, const Case&) {
  t.contenders[t.foe].seasonThrows = {{10, 6, 4}};
  t.rolls({hit(60)}).play("research_notes R", "R");
  EXPECT_TRUE(t.told("Read: Random (60% sure)"));
  EXPECT_TRUE(t.told("Their season: Rock 50%, Paper 30%, Scissors 20%."));
});

const EffectTest npcResearch({{"research_notes"}}, Seats::Npc, [](Drill& t, const Case&) {
  t.contenders[t.foe].seasonThrows = {{1, 9, 2}};
  t.contenders[t.me].playbook = {Strategy::Cycler};
  EXPECT_EQ(t.playNpc("P"), Win);
});

const EffectTest protein({{"protein_shake"}}, Seats::Both, [](Drill& t, const Case&) {
  t.give("protein_shake").play("protein_shake R", "S");
  EXPECT_EQ(t.tiersGained(), "");
  t.play("protein_shake R >S", "P");
  EXPECT_EQ(t.tiersGained(), "B");
});

const EffectTest coach({{"a_word_from_your_coach"}}, Seats::Player, [](Drill& t, const Case& c) {
  EXPECT_EQ(t.rolls({draws(1, 2)}).play("R " + c.id + " >S", "P"), Win);
  EXPECT_TRUE(t.told("Jessie whispers in your ear. It is not Rock."));
  t.rolls({draws(0, 2)}).play("P", "P");
  EXPECT_TRUE(t.told("It is not Scissors."));
});

TEST(Narration, AHintFillsInTheNamesOfItsEffectsLine) {
  const EffectId coachId = effect("a_word_from_your_coach");
  Content edited = content();
  edited.effects[indexOf(coachId)].line = msg("{name} hears about {opponent}.");
  const MatchEvent hint{HintGiven{Seat::A, {HintKind::RuledOut, Throw::Rock}}, Audience::Both, coachId};
  EXPECT_EQ(inEnglish(narrate(edited, hint, {{"Ann", "Bo"}})), "Ann hears about Bo. It is not Rock.");
}

const EffectTest playerGiveaway({{"dead_giveaway"}}, Seats::Player, [](Drill& t, const Case&) {
  t.contenders[t.foe].playbook = {Strategy::PuristRock};
  EXPECT_EQ(t.give("dead_giveaway", "changed_my_mind").rolls({draws(1, 2)}).playNpc("R dead_giveaway >P"),
            Loss);
  EXPECT_TRUE(t.told("they picked Rock") && t.told("Foe uses Changed My Mind."));
  EXPECT_EQ(t.playNpc("dead_giveaway R >P"), Win);
});

const EffectTest npcGiveaway({{"dead_giveaway"}}, Seats::Npc, [](Drill& t, const Case&) {
  t.contenders[t.me].playbook = {Strategy::Cycler};
  EXPECT_EQ(t.give("dead_giveaway", "changed_my_mind").playNpc("P"), Win);
  EXPECT_EQ(t.playNpc("P changed_my_mind >R"), Loss);
});

const auto tellTest = [](Drill& t, const Case& c) {
  t.rolls({miss(c.number)}).play(c.id + " R", "R");
  EXPECT_EQ(t.rolls({hit(c.number)}).play("R >S", "P"), Win);
  EXPECT_TRUE(t.told("You spot a tell: they picked Paper."));
  closeMatch(content(), t.own().kit);
  EXPECT_EQ(t.own().kit.running.size(), 1U);
  stopRunning(content(), t.own().kit, Scope::Tournament);
  EXPECT_EQ(t.own().kit.running.size(), c.id == "smart_glasses" ? 1U : 0U);
};
const EffectTest glasses({{"reading_glasses", 15}, {"smart_glasses", 20}}, Seats::Both, tellTest);
const EffectTest courtside({{"courtside_with_jessie", 40}}, Seats::Player, tellTest);

const EffectTest homework({{"jessie_did_her_homework"}}, Seats::Player, [](Drill& t, const Case& c) {
  t.contenders[t.foe].playbook = {Strategy::Mirror, StrategySwitch{Strategy::Mimic, Trigger::ReachRound, 3}};
  t.give("", "MYSTIC.1.2.2 MIND.1.2").rolls({hit(99)}).play(c.id + " R", "R");
  EXPECT_TRUE(t.told("Read: Mirror (99% sure)"));
  t.rolls({hit(99)}).playOut("TT");
  EXPECT_TRUE(t.told("Read: Mimic (99% sure)"));
});

const auto forcedWinTest = [](Drill& t, const Case& c) {
  EXPECT_EQ(t.give(c.id).play(c.id + " R", "P"), Win);
  EXPECT_EQ(t.play("R " + c.id, "R"), Win);
  EXPECT_TRUE(t.told(t.foe, "Me takes the round."));
  EXPECT_EQ(t.play("R", "P"), Loss);
};
const EffectTest jessieSpecial({{"the_jessie_special"}}, Seats::Player, forcedWinTest);
const EffectTest forcedWins({{"fait_accompli"}, {"wish_upon_a_star"}}, Seats::Both, forcedWinTest);

}  // namespace
}  // namespace srps::test
