#pragma once

#include "classic/content/effect.h"

namespace srps {

struct ChallengeRules {
  int points = 0;           ///< to be spent on the player's build
  std::vector<Tier> items;  ///< of the player's, as far as they fit
  std::vector<int> levels;  ///< of the opponents, up to the final
  int venue = 1;
};

struct SparringRules {
  int opponent = 0;  ///< a place in the roster
  int winsNeeded = 0;
};

struct ExhibitionSetup {
  int opponent = 0;  ///< a place in the roster
  std::vector<EffectId> skills;
  std::vector<EffectId> items;
};

}  // namespace srps
