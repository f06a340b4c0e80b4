#pragma once

#include <optional>
#include <vector>

#include "classic/career/byes.h"
#include "classic/career/career.h"
#include "classic/career/goals.h"
#include "classic/career/nemesis.h"
#include "classic/career/standings.h"
#include "classic/match/view.h"
#include "classic/strategy/habits.h"

namespace srps {

/// A finished match without its secrets.
struct MatchReport {
  int playersLeft = 0;
  CompetitorId opponent{};
  bool won = false;
  Score score;
  EloMove elo;
  ThrowStats throws;
};

struct HabitReport {
  Readability readability = Readability::TooFewThrows;
  std::vector<Habit> habits;  ///< strongest first
};

/// What the player may know of a career. It holds no rival's strategy and no hidden throw, so nothing that is
/// built on it can leak them. It refers to the content and the career, which must outlive it.
class CareerView {
 public:
  CareerView(const Content& content, const Career& career) : content_(content), career_(career) {}

  Difficulty difficulty() const { return career_.identity.difficulty; }
  bool hasRulePack() const { return !career_.identity.rulePack.empty(); }
  const Progress& progress() const { return career_.progress; }
  const Honours& honours() const { return career_.honours; }
  const Tally& seasonTally() const { return career_.stats.season; }
  const Tally& careerTally() const { return career_.stats.career; }
  /// Before the first match.
  int firstElo() const { return content_.elo.playerStart; }
  int firstRank() const {
    return 1 + countIf(content_.roster, [&](const Rival& rival) { return rival.startingElo > firstElo(); });
  }
  int peakElo() const { return career_.stats.peakElo; }
  Verdict judge(const CareerAction& action) const { return srps::judge(content_, career_, action); }

  std::vector<CareerAction> legalActions() const { return srps::legalActions(content_, career_); }
  /// What the player's own throws give away, over every finished match. Too slow to ask for on each frame.
  HabitReport habits() const;

  /// A rival's trees are public; which skills they have is not.
  std::vector<Tree> treesOf(CompetitorId id) const;
  int pointsLeft() const;
  /// Of a skill that is owned, what giving it up alone would refund.
  int costOf(EffectId skill) const;
  int slots() const;
  Per<Axis, int> radar() const;

  int seasons() const { return content_.seasons(); }
  int topTier() const { return content_.topTier(); }
  int hallPlaces() const { return content_.hallOfFame.places; }
  /// "later seasons count for more", or whatever is true instead.
  Phrase hallWeighting() const;
  int competitors() const { return sizeOf(content_.roster) + 1; }
  const TournamentRules& tournamentRules(int tier) const { return content_.tournament(tier); }
  const Milestone& milestone(int index) const { return content_.milestones[index]; }
  MatchFormat format(int playersLeft) const { return formatOf(content_.match, playersLeft); }

  Persona persona(CompetitorId id) const;
  std::optional<CompetitorId> nemesis() const {
    return career_.world.nemesis ? std::optional(career_.world.nemesis->rival) : std::nullopt;
  }
  bool isNemesis(CompetitorId id) const { return srps::isNemesis(career_.world, id); }
  bool isChampion(CompetitorId id) const { return championRole(id) != nullptr; }
  /// Null for anyone else.
  const Champion* championRole(CompetitorId id) const;
  int elo(CompetitorId id) const { return standingOf(career_, id).elo; }
  int rank(CompetitorId id) const { return rankOf(career_, id, &Standing::elo); }
  std::vector<TableRow> table(Measure measure) const { return tableOf(career_, measure); }

  /// These four hold from a season's first bracket to its standings.
  bool hasTournament() const { return career_.tournament.has_value(); }
  int tier() const { return career_.tournament->tier; }
  const Bracket& bracket() const { return career_.tournament->bracket; }
  /// The player's finished matches of this tournament, oldest first.
  std::vector<MatchReport> tournamentMatches() const;

  /// Of the coming match, the live one, or the one whose result is showing.
  CompetitorId opponent() const;
  /// Of the live match or the one whose result is showing.
  MatchView match(MatchView spent = {}) const;
  /// The same for a person, who is not let waste things.
  MatchView advisedMatch() const;
  /// Whether the player's match in that round of the bracket was won in one throw.
  bool wasKnockout(int round) const;

  int pointsForBye(int tournaments) const { return srps::pointsForBye(content_, tournaments); }
  int byesEarned() const { return srps::byesEarned(career_); }
  /// Null if that season had none.
  const SeasonGoal* goalOf(int season) const { return srps::goalOf(career_.honours, season); }
  int progressTowards(const SeasonGoal& goal) const { return srps::progressTowards(content_, career_, goal); }

  std::vector<TournamentResult> resultsOf(int season) const;
  bool advances(const TournamentResult& result) const;
  int timesPlaced(int tier, int place) const;
  /// The most matches that the player has played in one season.
  int longestSeason() const;

 private:
  const Content& content_;
  const Career& career_;
};

}  // namespace srps
