#pragma once

#include <span>
#include <vector>

#include "classic/match/view.h"
#include "classic/tournament/field.h"

namespace srps {

/// What a player knows as a match begins.
struct Meeting {
  CompetitorId rival{};
  std::vector<Tree> rivalTrees;
  int rivalElo = 0;
  int season = 1;
  int tier = 1;
  bool opensTournament = true;
  SkillSet ownSkills;
  bool isChampion = false;
};

/// A bot that thinks, for the length of one career. It is shown only what a person would be.
class Player {
 public:
  virtual ~Player() = default;

  /// The build to lock in. It holds all of `last` unless `mayRespec`.
  virtual SkillSet chooseBuild(std::span<const Tree> trees, SkillSet last, int points, bool mayRespec) = 0;

  virtual void meet(const Meeting& meeting) = 0;
  /// A legal action. The player has seat A and is the actor.
  virtual MatchAction chooseMove(const MatchView& view) = 0;
  /// Shows it the end of the match.
  virtual void review(const MatchView& view) = 0;
};

}  // namespace srps
