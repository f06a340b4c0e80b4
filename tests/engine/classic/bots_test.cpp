#include "classic/sim/bots.h"

#include <gmock/gmock.h>

#include "classic/sim/expert/position.h"
#include "support/careers.h"
#include "support/drill.h"

namespace srps::test {
namespace {

/// A bot in seat A against a local who has a playbook and nothing else.
struct Sitting {
  explicit Sitting(Bot bot) : player(makePlayer(bot, content(), 7)) {}

  /// The bot's rounds.
  std::vector<RoundSummary> playMatch() {
    log.clear();
    MatchState state;
    const Table table{content(), state, dice, luckless, &log};
    player->meet({.rivalTrees = {}, .rivalElo = 1300, .tier = 3, .ownSkills = kit.skills});
    startMatch(table, {3, 16}, {{Contender{SeatKind::Player, kit}, Contender{SeatKind::Npc, {}, playbook}}});
    while (const std::optional<Seat> actor = actorOf(state)) {
      if (actor == Seat::B) {
        playNpcTurn(table, Seat::B, {});
      } else if (apply(table, Seat::A, player->chooseMove(viewOf(content(), state, log, Seat::A)))) {
        throw std::logic_error("the bot was refused");
      }
    }
    player->review(viewOf(content(), state, log, Seat::A));
    return roundsOf(log, Seat::A);
  }

  /// The share that it wins of the throws from round `first` on.
  double shareWon(int matches, int first = 1) {
    int won = 0;
    int thrown = 0;
    for (; matches > 0; --matches) {
      for (const RoundSummary& round : playMatch()) {
        thrown += round.round >= first ? 1 : 0;
        won += round.round >= first && round.outcome == Outcome::Win ? 1 : 0;
      }
    }
    return static_cast<double>(won) / thrown;
  }

  std::unique_ptr<Player> player;
  Kit kit;
  Playbook playbook;
  MatchLog log;
  RandomStream dice{3};
  LuckLess luckless;
};

TEST(Expert, RemembersAPlaybookAndItsSwitchFromEarlierMeetings) {
  Sitting sitting(Bot::Expert);
  sitting.playbook = {Strategy::Cycler, StrategySwitch{Strategy::Mirror, Trigger::LosingBy, 2}};
  sitting.shareWon(4);
  EXPECT_EQ(sitting.shareWon(5), 1);
}

TEST(Expert, BeatsEveryStrategyThatCanBeForeseen) {
  for (const Strategy strategy :
       {Strategy::PuristRock, Strategy::PuristRandom, Strategy::Counter, Strategy::Mirror}) {
    Sitting sitting(Bot::Expert);
    sitting.playbook = {strategy};
    sitting.shareWon(4);
    EXPECT_GT(sitting.shareWon(10, 2), 0.9) << nameOf(strategy);
  }
}

TEST(Expert, KeepsAForcedWinWhenItNeedsNoneAndSpendsItRatherThanLose) {
  const auto hasUsedIt = [](const MatchLog& log) {
    return contains(log, MatchEvent{EffectUsed{Seat::A, effect("fait_accompli")}});
  };
  Sitting easy(Bot::Expert);
  easy.playbook = {Strategy::PuristRock};
  easy.shareWon(3);
  easy.kit.items = {effect("fait_accompli")};
  easy.playMatch();
  EXPECT_FALSE(hasUsedIt(easy.log));

  Sitting open(Bot::Expert);
  open.shareWon(20);
  open.kit = easy.kit;
  for (int match = 0; match < 30; ++match) {
    open.playMatch();
    EXPECT_TRUE(hasUsedIt(open.log) || scoreOf(open.log)[Seat::B] < 2 || scoreOf(open.log)[Seat::A] < 2);
  }
}

TEST(Expert, ValuesAThrowAsTheRulesDecideIt) {
  using namespace expert;
  const auto valueWith = [](std::string_view own, std::string_view rivals = "") {
    Position position;
    position.stakes = {{0, 0.5, 1}};
    position.firstPick = position.pick = Throw::Rock;
    for (const auto& [seat, id] : {std::pair(Seat::A, own), std::pair(Seat::B, rivals)}) {
      if (!id.empty())
        bringIn(position, seat, content()[effect(id)], fractionOf(content()[effect(id)].chance()));
    }
    return bestPlay(position).value;
  };
  EXPECT_NEAR(valueWith(""), 0.5, 1e-9);
  EXPECT_NEAR(valueWith("espresso_shot"), 5.0 / 6, 1e-9);
  EXPECT_NEAR(valueWith("schrodingers_amulet"), 5.0 / 6, 1e-9);
  EXPECT_NEAR(valueWith("", "espresso_shot"), 1.0 / 6, 1e-9);
  EXPECT_NEAR(valueWith("FORTUNE.1.1", "MIND.1.2.2.1"), 0.0375, 1e-9);
  EXPECT_NEAR(valueWith("MYSTIC.1.2.1", "FORTUNE.1.1"), 0.5, 1e-9);
  EXPECT_NEAR(valueWith("fait_accompli", "wish_upon_a_star"), 0.5, 1e-9);
}

TEST(Casual, OpensWithPaperAsOftenAsPeopleDo) {
  Sitting sitting(Bot::Casual);
  int papers = 0;
  for (int match = 0; match < 1000; ++match)
    papers += sitting.playMatch().front().own == Throw::Paper ? 1 : 0;
  EXPECT_NEAR(papers, 420, 45);
}

TEST(Casual, FollowsHintsButWorksNothingOut) {
  Sitting sitting(Bot::Casual);
  sitting.playbook = {Strategy::PuristRock};
  EXPECT_LT(sitting.shareWon(50), 0.45);
  sitting.kit.items = {effect("focused_focus_group")};
  EXPECT_NEAR(sitting.shareWon(100), 0.8, 0.06);
}

}  // namespace
}  // namespace srps::test
