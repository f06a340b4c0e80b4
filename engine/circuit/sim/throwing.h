#pragma once

#include "circuit/bout/foe.h"

// How bots play the player's seat in a bout.
namespace srps::circuit {

/// The pair whose buttons show the most damage, among those that hold any sign that the foe has given away
/// and what beats it.
Signs biggestSigns(BoutView bout, const Tell& tell);
/// The hand whose row adds up to the most. It calls on whoever is ready, and dashes if that row
/// has a loss that would end the run.
Keep biggestKeep(BoutView bout);

/// Plays for the least life lost over the bout, by the exact odds that the foe's tell and temper give.
class Reader {
 public:
  explicit Reader(BoutView bout);

  /// What a pair can expect, over all that the tell allows, if the better hand is then kept.
  float prospectOf(const Tell& tell, Signs signs) const;
  Signs signs(const Tell& tell) const;
  Keep keep() const;

 private:
  float worthOf(const Cell& cell) const;
  /// The better hand, and what it can expect.
  std::pair<Keep, float> bestKeep(BoutView shown, Keep with, float chanceOfLeft) const;

  BoutView bout_;
  float blow_ = 0;       ///< that the foe strikes, on average
  float lifeSaved_ = 0;  ///< by each point of damage, since the bout ends sooner
  std::vector<Likelihood> theirs_;
};

}  // namespace srps::circuit
