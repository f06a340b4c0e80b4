#pragma once

#include "classic/career/state.h"

// The scouting book. It is worked out from the events that the player saw, so it can hold nothing else.
namespace srps {

struct PastRead {
  int season = 0;
  int round = 0;
  Strategy strategy = Strategy::Random;
  Chance confidence;
};

/// A skill that was first seen in a later season than the first meeting.
struct Addition {
  EffectId skill{};
  int season = 0;
};

struct ScoutPage {
  static constexpr int lossesToMark = 2;

  CompetitorId rival{};
  int won = 0;  ///< by the player
  int lost = 0;
  int knockouts = 0;                                ///< the losses that ended a tournament
  ThrowStats throws;                                ///< the rival's
  std::vector<std::vector<RoundSummary>> meetings;  ///< from the player's side, oldest first
  std::vector<PastRead> reads;                      ///< less those that the replay shows were false
  SkillSet skills;
  std::vector<Addition> additions;

  bool hasMet() const { return !meetings.empty(); }
  bool isMarked() const { return knockouts >= lossesToMark; }
};

ScoutPage scoutPage(const Content& content, const Stats& stats, CompetitorId rival);

/// A page for everyone met: marked rivals first, then the latest met.
std::vector<ScoutPage> scoutingBook(const Content& content, const Stats& stats);

}  // namespace srps
