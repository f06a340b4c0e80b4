#pragma once

#include "circuit/bout/preview.h"
#include "core/dice.h"

// How the foe at the front chooses. It is given only what both sides can see.
namespace srps::circuit {

/// What a foe gives away of the signs that it is about to show.
struct Tell {
  Per<Side, std::optional<Throw>> signs;
  std::optional<Throw> somewhere;  ///< on one hand or the other

  bool allows(Signs pair) const;
  bool operator==(const Tell&) const = default;
};

struct Likelihood {
  Signs signs;
  int weight = 1;
};
/// Every pair that it might show. It favours those that would hit harder.
std::vector<Likelihood> likelySigns(BoutView bout);
Signs chooseSigns(BoutView bout, Dice& dice);
Tell tellOf(BoutView bout, Signs chosen);

/// The hand that its temper says to keep, once the signs are shown. Empty for one that mixes.
std::optional<Side> leaningOf(BoutView bout);
/// How likely it is to keep its left hand.
Chance chanceOfLeft(BoutView bout);
Keep chooseKeep(BoutView bout, Dice& dice);

}  // namespace srps::circuit
