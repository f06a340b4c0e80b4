#pragma once

#include "classic/content/effect.h"

// The rivals who are characters in a career's story. Their lines may hold placeholders.
namespace srps {

struct ChampionRules {
  int count = 0;  ///< how many of those in data/ take the part, from the last; the rest are ordinary rivals
  int headStart = 0;  ///< added to their starting Elo
  int budget = 0;     ///< skill points before season 1
  int stipend = 0;    ///< and for each season
  int items = 0;      ///< how much of their kit they are dealt, as far as it fits
};

struct Champion {
  int rival = 0;  ///< a place in the roster
  Message epithet;
  std::string entrance;
  std::string adapted;  ///< the entrance of one whom the player has beaten
  std::string farewell;
  std::vector<Message> news;   ///< with {name}
  std::vector<EffectId> plan;  ///< skills, each with those above it, in the order in which they are bought
  std::vector<EffectId> kit;   ///< the most wanted first
};

struct NemesisRules {
  bool isOn = false;
  int lead = 0;  ///< in Elo, over the best ordinary rival of the level that they have risen to
  /// From this level they use their kit as a champion does, and give up a style that is losing.
  int waryLevel = 0;
};

/// Those of a rival who may become the nemesis.
struct NemesisLines {
  int rival = 0;
  std::string rising;
  std::string inFinal;
  std::string farewell;
};

}  // namespace srps
