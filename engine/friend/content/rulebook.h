#pragma once

#include "circuit/content/content.h"
#include "friend/content/terms.h"

namespace srps::versus {

using namespace circuit;

/// One bout of a match, with any replays of it, and the draft before it.
struct Leg {
  int life = 1;   ///< of each fighter
  int picks = 0;  ///< for each fighter
  int level = 1;  ///< of the rings on offer
};

struct Format {
  int shields = 0;
  std::array<Leg, 2 * MatchTerms::mostWins - 1> legs;
};

struct TauntLine {
  std::string id;
  Message text;
};

/// data/friend/rules.json, with the Circuit's content that it refers to.
struct Rulebook {
  const Content* content = nullptr;
  int version = 0;    ///< two games play each other only if theirs is the same
  int mostBouts = 0;  ///< replays included, after which the match is drawn
  int offered = 0;    ///< rings, for each pick
  std::vector<int> rings;
  std::vector<School>
      schools;  ///< the Circuit's, with stand-ins for rings that need a run, or are lopsided without one
  std::array<Format, MatchTerms::mostInCrew + 1> formats;     ///< by the size of the crew
  Per<Party, std::array<int, MatchTerms::mostInCrew>> looks;  ///< the foe that each fighter is drawn as
  Per<Pace, int> secondsAMove;
  EloRules elo;
  std::vector<TauntLine> taunts;
};

}  // namespace srps::versus
