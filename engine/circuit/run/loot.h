#pragma once

#include "circuit/run/view.h"

// What a run is offered: rings, gems, relics, recruits and packs.
namespace srps::circuit {

/// The rings that the run's school starts it with.
Layout drawLayout(Sight sight, Dice& dice);
/// So that no two runs are offered the same rings. It never withholds one that is worn, or that a rule pack
/// has added.
std::vector<int> drawWithheld(Sight sight, Dice& dice);

/// Of the rings at the run's stop. A boss's are a level higher.
int offerLevelOf(Sight sight);
/// Of different kinds. Each comes from the base pack or an open one, which all weigh the same. A boss's are
/// of kinds that the player lacks, if there are enough.
std::vector<Ring> drawRings(Sight sight, int count, Dice& dice);
/// Those that are its own.
std::vector<Ring> ringsOfPack(Sight sight, int pack);
/// The first closed pack whose condition holds, or to which a worn ring is a bridge.
std::optional<Opening> openingDue(Sight sight);

/// Of the whole crew at the run's stop.
Purse drawDrops(Sight sight, Dice& dice);
/// Of those that the run lacks.
std::vector<int> drawRelics(Sight sight, Dice& dice);
/// Each with a skill that the others and the crew lack.
std::vector<int> drawMates(Sight sight, Dice& dice);

/// How the option turned out, with `roll` if it has a check.
const Upshot& upshotOf(const Option& option, const std::optional<FluxRoll>& roll);
/// With what extra successes pay.
Spoils spoilsOf(const Option& option, const std::optional<FluxRoll>& roll);

}  // namespace srps::circuit
