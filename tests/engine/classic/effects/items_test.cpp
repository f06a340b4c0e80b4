#include "classic/kit/items.h"

#include <set>

#include "classic/content/labels.h"
#include "core/random_stream.h"
#include "effect_test.h"
#include "support/words.h"

namespace srps::test {
namespace {

Collector collectorOf(const Drill& t) {
  return {content(), t.contenders[t.me].kit.skills, t.contenders[t.me].kind};
}

constexpr std::optional<Tree> universal;

/// A draw of the first of those pools' items of that tier, among which Jessie's count only for a player.
Roll drawsFrom(const Drill& t, const std::vector<std::optional<Tree>>& pools, Tier tier) {
  return draws(0, static_cast<int>(std::ranges::count_if(content().effects, [&](const Effect& item) {
                 return !item.isSkill() && contains(pools, item.tree) && item.tier == tier &&
                        !(item.jessie && t.isNpc());
               })));
}

/// "5 slots, BBBBA", having checked that no deal repeats an item or holds one that it may not.
std::string loadoutOf(const Collector& collector) {
  RandomStream dice(1);
  std::string tiers;
  for (int deal = 0; deal < 200; ++deal) {
    const std::vector<EffectId> items = dealLoadout(collector, dice);
    EXPECT_EQ(std::set(items.begin(), items.end()).size(), items.size());
    tiers.clear();
    for (const EffectId item : items) {
      tiers += inEnglish(tierName(content()[item].tier))[0];
      EXPECT_FALSE(content()[item].jessie ||
                   (collector.kind == SeatKind::Npc && item == effect("project_hail_mary")));
    }
  }
  return std::to_string(slotsOf(content(), collector.skills)) + " slots, " + tiers;
}

const EffectTest mindPower({{"MIND.1"}}, Seats::Both, [](Drill& t, const Case&) {
  EXPECT_EQ(loadoutOf(collectorOf(t)), "5 slots, BBBBA");
  t.give("espresso_shot espresso_shot espresso_shot espresso_shot giant_fortune_cookie")
      .rolls({draws(Rock)})
      .play("giant_fortune_cookie R", "S");
  EXPECT_EQ(t.own().kit.items.size(), 5U);
  EXPECT_EQ(t.own().loot.overflow.size(), 1U);
});

const EffectTest betterTiers({{"MYSTIC.1", 25}, {"MIND.1.1.2.2", 20}}, Seats::Both,
                             [](Drill& t, const Case& c) {
                               ScriptedDice drops;
                               t.dropDice = &drops;
                               const Tree tree = c.number == 25 ? Tree::Mystic : Tree::Mind;
                               drops.expect({hit(10), miss(5), hit(c.number), miss(10),
                                             drawsFrom(t, {tree, universal}, Tier::Advanced)});
                               t.give(c.number == 25 ? "" : "MIND.1").playOut("W");
                               EXPECT_EQ(t.tiersGained(), "A");
                               drops.verify();
                             });

const EffectTest fortunatePower({{"FORTUNE.1"}}, Seats::Both, [](Drill& t, const Case&) {
  ScriptedDice drops;
  t.dropDice = &drops;
  drops.expect({miss(20), miss(20), miss(80), miss(60), miss(10),
                drawsFrom(t, {Tree::Fortune, universal}, Tier::Basic)});
  t.playOut("WLTWW");
  EXPECT_EQ(t.tiersGained(), "B");
  drops.verify();
});

const EffectTest storm({{"MYSTIC.1.1.2.2"}}, Seats::Both, [](Drill& t, const Case&) {
  ScriptedDice drops;
  t.dropDice = &drops;
  const std::vector<std::optional<Tree>> everyPool{std::nullopt, Tree::Mind, Tree::Mystic, Tree::Fortune};
  const Roll advanced = drawsFrom(t, everyPool, Tier::Advanced);
  drops.expect({advanced, hit(50), miss(10), drawsFrom(t, everyPool, Tier::Basic), miss(20)});
  t.give("FORTUNE.1.2.1.2 FORTUNE.1.2").rolls({miss(30), hit(25), hit(30), miss(25)}).playOut("LL");
  EXPECT_EQ(t.tiersGained(), "AAB");
  drops.verify();
});

const EffectTest ownLuck({{"FORTUNE.1.1.2.2"}}, Seats::Both, [](Drill& t, const Case&) {
  t.give("FORTUNE.1.2").rolls({hit(30)}).playOut("L");
  EXPECT_EQ(t.view(t.me).prompt, Prompt::Offer);
  EXPECT_EQ(t.view(t.me).offers.front(), (std::vector{effect("changed_my_mind"), effect("espresso_shot")}));
  t.playOut("T");
  EXPECT_EQ(t.own().kit.items, std::vector{effect("changed_my_mind")});
});

TEST(Loadout, FollowsTheRootsAndTheSynergies) {
  for (const auto& [ids, expected] :
       std::vector<std::pair<const char*, const char*>>{{"MYSTIC.1", "3 slots, B"},
                                                        {"FORTUNE.1 MYSTIC.1", "3 slots, B"},
                                                        {"MIND.1 FORTUNE.1", "5 slots, BBBBA"},
                                                        {"MIND.1 MIND.1.1.2", "5 slots, BBBBA"},
                                                        {"MIND.1 MIND.1.1.2 MYSTIC.1", "5 slots, BBBAL"},
                                                        {"FORTUNE.1 FORTUNE.1.1.2", "3 slots, B"},
                                                        {"FORTUNE.1 FORTUNE.1.1.2 MIND.1", "6 slots, BBBBA"},
                                                        {"MYSTIC.1 MYSTIC.1.1.2", "3 slots, B"},
                                                        {"MYSTIC.1 MYSTIC.1.1.2 FORTUNE.1", "3 slots, BL"}}) {
    for (const SeatKind kind : every<SeatKind>())
      EXPECT_EQ(loadoutOf({content(), skills(ids), kind}), expected) << ids;
  }
}

TEST(Drops, TierSharesFollowTheBonuses) {
  for (const auto& [ids, shares] : std::vector<std::pair<const char*, std::array<double, 3>>>{
           {"MIND.1", {90, 9, 1}},
           {"MYSTIC.1", {71.25, 21.375, 7.375}},
           {"MIND.1 MIND.1.1.2.2", {76, 17.1, 6.9}},
           {"MYSTIC.1 MIND.1.1.2.2", {58.5, 28.35, 13.15}}}) {
    RandomStream dice(1);
    Per<Tier, int> counts;
    const Collector collector{content(), skills(ids), SeatKind::Player};
    for (int drop = 0; drop < 100'000; ++drop)
      ++counts[content()[drawOffer(collector, roundDrop, dice).at(0)].tier];
    for (int tier = 0; tier < 3; ++tier) EXPECT_NEAR(counts.values[tier] / 1000.0, shares[tier], 0.4) << ids;
  }
}

TEST(Drops, TheRowIsTheDecidedRoundAndTheLastRepeats) {
  std::vector<int> percents;
  for (int round = 1; round <= 7; ++round)
    percents.push_back(dropOdds(content(), {}, round).value.inPercent());
  EXPECT_EQ(percents, (std::vector{10, 20, 40, 80, 160, 320, 320}));
  ScriptedDice dice;
  dice.expect({hit(40)});
  EXPECT_EQ(rollDropCount(dropOdds(content(), skills("FORTUNE.1"), 6), dice), 7);
}

TEST(Drops, AMindNpcHasOneLegendary) {
  RandomStream dice(1);
  for (int drop = 0; drop < 50; ++drop) {
    EXPECT_EQ(drawOffer({content(), skills("MIND.1"), SeatKind::Npc}, {Tier::Legendary}, dice).at(0),
              effect("smart_glasses"));
  }
}

TEST(Overflow, ReplacingRemovesTheChosenItemAndAppendsTheNewOne) {
  Drill t;
  t.give("FORTUNE.1.2.1 padlock molasses hot_sauce").play("FORTUNE.1.2.1 R", "P");
  const Table table{content(), t.state, t.dice, t.luckless, &t.log};
  EXPECT_EQ(inEnglish(apply(table, t.me, Pick{Rock})->reason), "Decide which items to keep first.");
  ASSERT_FALSE(apply(table, t.me, ReplaceItem{1, 0}));
  ASSERT_FALSE(apply(table, t.me, DiscardOverflow{}));
  EXPECT_EQ(t.own().kit.items,
            (std::vector{effect("molasses"), effect("hot_sauce"), effect("changed_my_mind")}));
}

}  // namespace
}  // namespace srps::test
