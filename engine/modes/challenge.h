#pragma once

#include "modes/contest.h"

// A short tournament that a code decides wholly. The daily challenge's code is its UTC date. Days count from
// 1970.
namespace srps {

/// What a device remembers of the daily challenge.
struct DailyRecord {
  int day = 0;             ///< of the latest attempt
  std::vector<int> moves;  ///< of that attempt, so that a reload returns to it and cannot start it again
  std::optional<int> fingerprint;
  int lastFinished = 0;
  int streak = 0;  ///< days running, up to that one
  int bestStreak = 0;

  /// A streak lasts through the day after its last.
  int streakOn(int today) const { return today - lastFinished <= 1 ? streak : 0; }
  void note(int attemptDay, const Contest& attempt);
  /// That day's attempt where it was left. If the rules have changed so that its moves now lead somewhere
  /// else, it starts again rather than show a result that nobody played; the streak stays as it is.
  Contest attemptOn(const Content& content, int today) const;

  bool operator==(const DailyRecord&) const = default;
};

/// "2026-12-25"
std::string codeOfDay(int day);

/// In lower case; empty unless it is 1 to 32 letters, digits and hyphens.
std::optional<std::string> challengeCode(std::string_view text);

ContestPlan challengePlan(const Content& content, std::string_view code);

/// "Champion", "Out in the Semifinals"
std::string finishOf(const Contest& challenge);

/// A finished challenge's result to paste, which gives away no throw. `address` is the game's own.
std::string resultToPaste(const Contest& challenge, std::string_view code, int streak,
                          std::string_view address);

}  // namespace srps
