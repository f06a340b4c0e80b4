#pragma once

#include "account/player_save.h"
#include "circuit/run/run.h"

namespace srps::circuit {

/// What one player keeps of the Circuit. Nothing in it makes a later run stronger.
struct Profile {
  static constexpr int mostShelved = 3;
  static constexpr int mostRemembered = 100;

  std::optional<Run> run;
  /// Unfinished runs that a new one, or an import, took the place of. The latest is first.
  std::vector<Run> shelved;
  /// The ids of the latest runs to have ended, so that an old file does not bring one back.
  std::vector<std::uint64_t> ended;
  int runsPlayed = 0;  ///< to their end, with a bout won
  int runsWon = 0;
  bool opensEverything = false;
  bool knowsEsoterics = false;
  std::vector<std::string> lessonsHeard;
  int skin = 0;  ///< counts round the tones that the art has

  /// The step that the next run would have.
  int stepOf(const Content& content) const;
  /// An unfinished run goes to the shelf.
  void begin(const Content& content, int school, std::uint64_t seed);
  /// Once its ending has been seen.
  void putAway();
  /// Changes places with the run in hand.
  void resume(int index);
  /// There must be a run.
  Verdict play(const Action& action, RoundReport* report = nullptr);

  /// The first that fits the run and has not been heard. `isArranging` is for the hands.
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
