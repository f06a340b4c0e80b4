#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "classic/match/summary.h"
#include "classic/tournament/bracket.h"
#include "core/random_stream.h"

namespace srps {

inline constexpr Seat playerSeat = Seat::A;
inline constexpr Seat rivalSeat = Seat::B;

/// A rival's id is their place in the roster. The player's is beyond any roster.
inline constexpr CompetitorId playerId{0xFFFF};

enum class CareerPhase : std::uint8_t {
  TreeChoice,
  Training,  ///< the skill tree before a season: a full respec
  PreSeason,
  Bracket,
  Match,
  MatchResult,
  TournamentSummary,
  Tuning,  ///< the skill tree between tournaments: adding only
  SeasonSummary,
  Standings,
  Finished,
};
constexpr auto namesOf(CareerPhase) {
  return names("tree_choice", "training", "pre_season", "bracket", "match", "match_result",
               "tournament_summary", "tuning", "season_summary", "standings", "finished");
}

struct Identity {
  std::string name;
  std::string portrait;
  std::vector<Tree> trees{};  ///< one from season 1 and a second from season 2
  /// These three say which Content the career is played with. The rules themselves never look at them.
  Difficulty difficulty = Difficulty::Normal;
  std::string rulePack{};    ///< as JSON; empty for the game's own rules
  std::string keptTuning{};  ///< as JSON: the numbers that it began with, where the game's have since changed

  bool operator==(const Identity&) const = default;
};

/// What is kept for every competitor.
struct Standing {
  int elo = 0;
  int hallScore = 0;

  bool operator==(const Standing&) const = default;
};

struct Progress {
  int season = 1;
  CareerPhase phase = CareerPhase::TreeChoice;
  Standing standing;
  int rank = 0;
  int points = 0;     ///< all the skill points earned so far
  Kit kit;            ///< during a match, the seat has the live one
  SkillSet lockedIn;  ///< the build at the last Lock In
  int byes = 0;       ///< how many of this season's first tournaments are skipped

  bool operator==(const Progress&) const = default;
};

struct Tally {
  ThrowStats throws;
  int matchesWon = 0;
  int matchesLost = 0;

  int matches() const { return matchesWon + matchesLost; }
  /// Empty before the first match.
  std::optional<int> winPercent() const {
    return matches() > 0 ? std::optional(percentOf(matchesWon, matches())) : std::nullopt;
  }
  bool operator==(const Tally&) const = default;
};

struct EloMove {
  int before = 0;
  int after = 0;

  int change() const { return after - before; }
  bool operator==(const EloMove&) const = default;
};

struct MatchRecord {
  int season = 0;
  int tier = 0;
  int playersLeft = 0;
  CompetitorId opponent{};
  bool won = false;
  Score score;
  EloMove elo;
  MatchLog events;
  int opponentElo = 0;  ///< before the match; 0 if it was not kept

  bool operator==(const MatchRecord&) const = default;
};

/// The match in the gym with which a newcomer starts, before there is a career.
struct SparringMatch {
  CompetitorId opponent{};
  MatchLog events;

  bool operator==(const SparringMatch&) const = default;
};

struct Stats {
  Tally season;
  Tally career;
  int peakElo = 0;
  std::vector<MatchRecord> matches;
  std::optional<SparringMatch> sparring{};

  bool operator==(const Stats&) const = default;
};

/// How one of the player's tournaments ended. Places 1 and 2 are trophies.
struct TournamentResult {
  int season = 0;
  int tier = 0;
  int place = 0;  ///< 1 for the champion, else how many were left in the round that was lost
  int points = 0;
  int eloBonus = 0;

  bool isFinalist() const { return place <= 2; }
  bool operator==(const TournamentResult&) const = default;
};

/// A win by the lower-rated of two.
struct Upset {
  CompetitorId winner{};
  CompetitorId loser{};
  int gap = 0;  ///< in Elo, before the match

  bool operator==(const Upset&) const = default;
};

struct Climb {
  CompetitorId rival{};
  EloMove elo;

  bool operator==(const Climb&) const = default;
};

/// A champion has bought a counter to a tree that has been beating them.
struct Retooling {
  CompetitorId champion{};
  Tree against = Tree::Mind;

  bool operator==(const Retooling&) const = default;
};

struct SeasonGoal {
  int season = 0;
  int goal = 0;        ///< an index into Content::goals
  int tier = 1;        ///< the highest tournament that the player had last reached
  bool isMet = false;  ///< settled as the season ends

  bool operator==(const SeasonGoal&) const = default;
};

struct SeasonResult {
  EloMove elo;
  int rank = 0;
  int hallRank = 0;
  int consolationPoints = 0;
  std::vector<CompetitorId> champions;  ///< by tier
  std::vector<int> milestones;          ///< indices into Content::milestones
  /// The season's biggest.
  std::optional<Upset> upset;
  std::vector<Climb> climbs;
  int byes = 0;
  std::vector<Retooling> retoolings{};

  bool operator==(const SeasonResult&) const = default;
};

/// A beat of Jessie's that is waiting to be heard.
struct Cue {
  int beat = 0;  ///< an index into Content::beats
  int points = 0;
  std::optional<EffectId> skill{};
  bool followsMeeting = false;  ///< its boxes up to the meeting with her have been heard or have no place

  bool operator==(const Cue&) const = default;
};

struct CoachMemory {
  std::vector<std::string> oneShots;
  std::vector<std::string> checkIns;
  std::vector<Cue> queue;

  bool operator==(const CoachMemory&) const = default;
};

struct Honours {
  std::vector<TournamentResult> tournaments;
  std::vector<SeasonResult> seasons;
  bool inducted = false;
  CoachMemory coach;
  std::vector<SeasonGoal> goals{};

  bool operator==(const Honours&) const = default;
};

struct LiveMatch {
  MatchState state;
  MatchLog log;
  RandomStream stream;
  RandomStream dropStream;

  bool operator==(const LiveMatch&) const = default;
};

/// The player's latest tournament of this season.
struct LiveTournament {
  int tier = 0;
  Bracket bracket;
  std::optional<LiveMatch> match;  ///< kept until its result has been seen

  bool operator==(const LiveTournament&) const = default;
};

struct RivalState {
  Standing standing;
  int eloAtSeasonStart = 0;
  int points = 0;
  Kit kit;
  ThrowCounts seasonThrows;
  int untalliedThrows = 0;   ///< made offstage, and drawn only if the player meets them
  Per<Tree, int> grudges{};  ///< a champion's losses to each tree, since they last bought a counter to it

  bool operator==(const RivalState&) const = default;
};

/// The rival from season 1 who rises with the player.
struct Nemesis {
  CompetitorId rival{};
  int level = 1;  ///< in place of the roster's

  bool operator==(const Nemesis&) const = default;
};

struct World {
  std::vector<RivalState> rivals;
  std::vector<CompetitorId> champions;  ///< of this season so far, by tier
  std::optional<Upset> upset;           ///< the biggest of this season so far
  RandomStream stream;
  RandomStream dropStream;  ///< for loadouts, and the rivals' builds and items
  std::optional<Nemesis> nemesis{};

  bool operator==(const World&) const = default;
};

/// The whole truth of a career, as a plain value. Each member is saved in a bucket of its own.
struct Career {
  Identity identity;
  Progress progress;
  Stats stats;
  Honours honours;
  std::optional<LiveTournament> tournament;
  World world;

  bool operator==(const Career&) const = default;
};

constexpr std::size_t rosterIndex(CompetitorId rival) { return static_cast<std::size_t>(rival); }

}  // namespace srps
