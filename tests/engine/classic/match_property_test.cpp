#include <set>

#include <gtest/gtest.h>

#include "classic/kit/items.h"
#include "classic/match/futility.h"
#include "classic/match/match.h"
#include "classic/match/narration.h"
#include "classic/save/match_codec.h"
#include "support/careers.h"
#include "support/drill.h"
#include "support/random_match.h"
#include "support/words.h"

namespace srps::test {
namespace {

LiveMatch reloaded(LiveMatch match) {
  const codec::MatchCodec codec{content()};
  const std::string json = Archive::write([&](Archive& archive) { codec(archive, match); });
  LiveMatch twin;
  Archive::read("match", json, [&](Archive& archive) { codec(archive, twin); });
  return twin;
}

/// Seat A takes any legal action, and so does seat B unless it is left to the NPC's policies.
void takeAStep(LiveMatch& match, bool usesPolicies, Dice& dice) {
  const Seat actor = *actorOf(match.state);
  const std::vector<MatchAction> legal = legalActions(content(), match.state, actor);
  ASSERT_FALSE(legal.empty());
  ASSERT_TRUE(legalActions(content(), match.state, opposite(actor)).empty());
  if (usesPolicies && actor == Seat::B) {
    playNpcTurn(tableOf(match), actor, {1 + dice.below(5), dice.pickFrom(every<PowerupPolicy>())});
  } else {
    ASSERT_FALSE(apply(tableOf(match), actor, dice.pickFrom(legal)));
  }
}

/// Skills that are only numbers for drawing items cause no event, so they count when what they do is seen.
void notePerks(const LiveMatch& match, std::set<EffectId>& fired) {
  const MatchView view = viewOf(content(), match.state, {}, Seat::A);
  const SkillSet owned = match.state.seats[Seat::A].kit.skills;
  const auto* drop = match.log.back().cause ? nullptr : match.log.back().as<ItemMoved>();
  const bool isUpgraded =
      drop != nullptr && drop->gained && drop->seat == Seat::A && content()[drop->item].tier != Tier::Basic;
  if (view.nextDrop.modifier) fired.insert(*view.nextDrop.modifier);
  for (const EffectId id : owned) {
    const Per<Number, int>& numbers = content()[id].numbers;
    const bool fillsItsSlots = numbers[Number::Slots] == view.slots && sizeOf(view.items) == view.slots;
    if (fillsItsSlots || (numbers[Number::Options] > 0 && !view.offers.empty()) ||
        (numbers[Number::UpgradeChance] > 0 && isUpgraded))
      fired.insert(id);
  }
}

/// An effect has fired if it was used, caused an event or changed odds.
void noteEffects(const LiveMatch& match, std::set<EffectId>& fired) {
  const auto noteOdds = [&](const std::optional<Odds>& odds) {
    if (odds && odds->modifier) fired.insert(*odds->modifier);
  };
  for (const MatchEvent& event : match.log) {
    if (event.cause) fired.insert(*event.cause);
    if (const auto* use = event.as<EffectUsed>()) fired.insert(use->effect);
    if (const auto* result = event.as<EffectFired>()) noteOdds(result->odds);
    if (const auto* read = event.as<StrategyRead>()) noteOdds(read->confidence);
    ASSERT_EQ(inEnglish(narrate(content(), event, {{"A", "B"}})).find('{'), std::string::npos);
  }
}

TEST(RandomMatches, AllEndWithEveryPromptAnsweredAndEveryEffectFires) {
  RandomStream dice(1);
  std::set<EffectId> fired;
  for (int game = 0; game < 2000; ++game) {
    LiveMatch match = randomMatch(dice);
    for (int steps = 0; actorOf(match.state); ++steps) {
      ASSERT_LT(steps, 3000) << "match " << game;
      ASSERT_NO_FATAL_FAILURE(takeAStep(match, game % 2 == 0, dice));
      notePerks(match, fired);
      for (const SeatState& seat : match.state.seats.values)
        ASSERT_LE(sizeOf(seat.kit.items), slotsOf(content(), seat.kit.skills));
    }
    ASSERT_EQ(countIf(match.log, [](const MatchEvent& event) { return event.as<MatchEnded>() != nullptr; }),
              1);
    noteEffects(match, fired);
  }
  for (const Effect& each : content().effects) EXPECT_TRUE(fired.contains(effect(each.id))) << each.id;
}

TEST(RandomMatches, AReloadedTwinAgreesAtEveryStep) {
  RandomStream dice(2);
  for (int game = 0; game < 100; ++game) {
    LiveMatch match = randomMatch(dice);
    while (actorOf(match.state)) {
      LiveMatch twin = reloaded(match);
      RandomStream sameDice = dice;
      takeAStep(match, game % 2 == 0, dice);
      takeAStep(twin, game % 2 == 0, sameDice);
      ASSERT_TRUE(twin == match) << "match " << game;
    }
  }
}

TEST(RandomMatches, ThePlayersViewIsTheSameWhateverTheRivalHides) {
  RandomStream dice(3);
  for (int game = 0; game < 200; ++game) {
    LiveMatch match = randomMatch(dice);
    while (actorOf(match.state)) {
      MatchState other = match.state;
      SeatState& rival = other.seats[Seat::B];
      const Contender disguise = randomContender(SeatKind::Npc, dice);
      rival.playbook = disguise.playbook;
      rival.kit.items = disguise.kit.items;
      rival.memory = {};
      rival.thisRound.insight.reset();
      if (rival.thisRound.pick) rival.thisRound.pick = rival.thisRound.firstPick = dice.anyThrow();
      // A stolen skill shows the odds that its owner had, which is no secret.
      if (!other.seats[Seat::A].thisRound.stolen)
        rival.kit = {disguise.kit.skills, disguise.kit.items, rival.kit.running};
      other.seats[Seat::A].deceptions.clear();
      // Handing in the opponent's view to be used again must leave nothing of it either.
      ASSERT_TRUE(
          viewOf(content(), other, match.log, Seat::A, viewOf(content(), other, match.log, Seat::B)) ==
          viewOf(content(), match.state, match.log, Seat::A));
      ASSERT_TRUE(advisedViewOf(content(), other, match.log, Seat::A) ==
                  advisedViewOf(content(), match.state, match.log, Seat::A));
      takeAStep(match, true, dice);
    }
  }
}

TEST(Reads, TrueFalseAndPlantedOnesGiveTheSameViewAndEvents) {
  const auto viewAfterScan = [](Strategy truth, std::string_view foeSkills,
                                std::initializer_list<Roll> rolls) {
    Drill t;
    t.contenders[Seat::B].playbook = {truth};
    t.give("MIND.1.1.1", foeSkills).rolls(rolls).start();
    const Table table{content(), t.state, t.dice, t.luckless, &t.log};
    apply(table, Seat::B, Pick{truth == Strategy::Mirror ? Throw::Rock : Throw::Paper});
    apply(table, Seat::A, UseSkill{effect("MIND.1.1.1")});
    t.dice.verify();
    return t.view(Seat::A);
  };
  const MatchView honest = viewAfterScan(Strategy::Mirror, "", {hit(90)});
  EXPECT_EQ(honest.events.back().as<StrategyRead>()->strategy, Strategy::Mirror);
  EXPECT_TRUE(honest == viewAfterScan(Strategy::Mimic, "", {miss(90), draws(5, 12)}));
  EXPECT_TRUE(honest == viewAfterScan(Strategy::Mimic, "MYSTIC.1.2.2.1", {draws(5, 12)}));
}

}  // namespace
}  // namespace srps::test
