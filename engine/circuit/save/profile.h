#pragma once

#include "account/player_save.h"
#include "circuit/save/lore.h"

namespace srps::circuit {

/// What one player keeps of the Circuit. Nothing in it makes a later run stronger.
struct Profile {
  static constexpr int mostShelved = 3;
  static constexpr int mostRemembered = 100;
  static constexpr int mostInHistory = 30;

  std::optional<Run> run;
  /// Unfinished runs that a new one, or an import, took the place of. The latest is first.
  std::vector<Run> shelved;
  /// The ids of the latest runs to have ended, so that an old file does not bring one back.
  std::vector<std::uint64_t> ended;
  int runsPlayed = 0;  ///< to their end, with a bout won
  int runsWon = 0;
  bool opensEverything = false;
  int heatsBeaten = 0;           ///< from heat 0 up, by a run across every world
  std::optional<int> lastDaily;  ///< the day of the latest that was begun
  Lore lore;
  std::vector<PastRun> history;  ///< the latest is first
  std::vector<std::string> lessonsHeard;
  int skin = 0;  ///< counts round the tones that the art has
  Per<Garment, std::optional<int>> garb;

  /// The step that the next run would have.
  int stepOf(const Content& content) const;
  /// The highest that the next run may have.
  int topHeat(const Content& content) const;
  /// Of the next run, with a seed made from `number`.
  RunSetup setupOf(const Content& content, int school, int heat, std::uint64_t number) const;
  /// An unfinished run goes to the shelf. It counts as a day's daily run only if it is that day's first try
  /// at it.
  void begin(const Content& content, const RunSetup& setup, Occasion occasion);
  /// Once its ending has been seen.
  void putAway();
  /// Changes places with the run in hand.
  void resume(int index);
  /// There must be a run.
  Verdict play(const Action& action, RoundReport* report = nullptr);

  /// The first that fits the run and has not been heard, or at a rest the next of her story. `isArranging` is
  /// for the hands.
  const Lesson* lessonDue(bool isArranging) const;
  void hear(const std::string& lesson);

  /// Of two versions of a run, the one that is further on is kept.
  void merge(const Profile& other);
  bool operator==(const Profile&) const = default;
};

/// `content` must outlive it.
PlayerSaveKind<Profile> profileKindOf(const Content& content);

using ProfileSave = PlayerSave<Profile>;

}  // namespace srps::circuit
