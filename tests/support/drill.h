#pragma once

#include <string>
#include <vector>

#include "classic/match/view.h"
#include "classic/npc/npc.h"
#include "support/scripted_dice.h"

namespace srps::test {

EffectId effect(std::string_view id);
/// From ids separated by spaces.
SkillSet skills(std::string_view ids);

/// Dice that never pass and always draw the first option, so that no item drops by chance.
class LuckLess final : public Dice {
 public:
  int below(int) override { return 0; }
  bool passes(Chance) override { return false; }
};

/// A match in which the test makes every choice and scripts every roll. It is told from one seat, "Me",
/// against "Foe", so that the same test can run in either.
///
/// A seat's round is written as words: ids of skills and items to use, then the throw's letter, then what is
/// done in Gut Check: more ids, ">P" to change to Paper, "+P" for a second throw, "heads". "!id" answers the
/// other's skill.
class Drill {
 public:
  explicit Drill(Seat seat = Seat::A);

  /// Before the first round: gives the skills and items whose ids are separated by spaces.
  Drill& give(std::string_view mine, std::string_view foes = "");
  /// The next rolls of the match's dice. Those made as a round begins belong to the call that begins it.
  Drill& rolls(std::initializer_list<Roll> script);
  Drill& start();

  /// One round; returns my outcome. Items that do not fit are left behind.
  Outcome play(std::string_view mine, std::string_view foes);
  /// Rounds with nothing but throws, in which I Win, Lose or Tie: "WWL".
  void playOut(std::string_view outcomes);
  /// One round in which seat B is left to the NPC's own policies. The Drill is told from seat A.
  Outcome playNpc(std::string_view mine, Temperament temperament = {});

  bool isNpc() const { return me == Seat::B; }
  SeatState& own() { return state.seats[me]; }
  SeatState& other() { return state.seats[foe]; }
  MatchView view(Seat seat) const;
  int wait(Seat seat, std::string_view skill) const;
  /// Why the seat could not use it if it were its turn; empty if it could.
  std::string whyNot(Seat seat, std::string_view id) const;
  /// Whether a line that the seat was shown holds `text`.
  bool told(Seat seat, std::string_view text) const;
  bool told(std::string_view text) const { return told(me, text); }
  /// The tiers of the items that I have gained, a letter each: "BBA".
  std::string tiersGained() const;

  Seat me;
  Seat foe;
  Per<Seat, Contender> contenders;
  MatchFormat format{4, 8};
  MatchState state;
  MatchLog log;
  ScriptedDice dice;
  LuckLess luckless;
  Dice* dropDice = &luckless;

 private:
  Table table();
  void act(Seat seat, const MatchAction& action);
  void step(Seat seat, std::vector<std::string_view>& words);
  Outcome runRound(Per<Seat, std::string_view> scripts, const Temperament* npc);
};

}  // namespace srps::test
