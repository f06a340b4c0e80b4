#pragma once

#include "circuit/bout/foe.h"

// How bots play the player's seat in a bout.
namespace srps::circuit {

/// The pair whose buttons show the most damage.
Signs biggestSigns(BoutView bout);
/// The hand whose row has the table's biggest number. It dashes if that row has a loss that would end the
/// run.
Keep biggestKeep(BoutView bout);

/// What each hand can expect of the round, given the foe's temper, in ten-thousandths of a point.
Per<Side, std::int64_t> prospectsOf(BoutView bout);
/// The same of a pair, over all that the tell allows, if the better hand is then kept.
std::int64_t prospectOf(BoutView bout, const Tell& tell, Signs signs);

Signs readSigns(BoutView bout, const Tell& tell);
Keep readKeep(BoutView bout);

}  // namespace srps::circuit
