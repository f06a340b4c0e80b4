#pragma once

#include "classic/side_games/challenge.h"
#include "classic/side_games/exhibition.h"
#include "classic/side_games/streak.h"

namespace srps {

/// What is kept of one player's challenges and exhibitions, so that a reload returns to them and a try that
/// counts cannot be started again.
struct SideGames {
  struct Attempt {
    ChallengeEntry entry;
    Moves moves;
    bool isOver = false;

    bool operator==(const Attempt&) const = default;
  };

  /// Of those that count towards the streak, and as many again of the rest. The least recently played goes.
  static constexpr int maxAttempts = 14;

  std::vector<Attempt> attempts;
  Streak streak;
  std::optional<ExhibitionRecord> exhibition;
  std::optional<ExhibitionMatch> sparring{};  ///< until it has gone into a career

  /// What the Daily button opens: yesterday's if it was begun and not finished, and otherwise today's.
  ChallengeEntry dailyOn(int today) const;
  ChallengeEntry todays(int today) const;
  /// What a link opens; empty for a day that is still to come.
  std::optional<ChallengeEntry> entryFor(const std::string& code, int today) const;
  /// Where it was left, or at its start.
  Contest resume(const Content& content, const ChallengeEntry& entry) const;
  /// Whether it has been begun and not finished.
  bool isUnderWay(const ChallengeEntry& entry) const;

  void note(const ChallengeEntry& entry, const Contest& contest);
  /// Takes whatever the same player did elsewhere, and loses nothing that they did here.
  void merge(const SideGames& other);

  bool operator==(const SideGames&) const = default;

 private:
  const Attempt* find(const ChallengeEntry& entry) const;
  void keep(Attempt attempt);
};

}  // namespace srps
