#pragma once

#include "classic/career/career.h"
#include "classic/career/world.h"

namespace srps::bench {

/// Everything that the 99 rivals do in a season, season after season: loadouts, all five tournaments, and
/// training. A career's worth of seasons later, the world starts again.
class WorldSeasons {
 public:
  explicit WorldSeasons(const Content& content) : content_(content), career_(newCareer(content, {}, 0)) {}

  void playOne() {
    openWorldSeason(content_, career_.world);
    Bracket local = drawBracket(content_, career_, 1, {});
    finishTournament(content_, career_, 1, local);
    playRestOfSeason(content_, career_, 1, local);
    closeWorldSeason(content_, career_.world);
    if (++played_ % content_.seasons() == 0) career_ = newCareer(content_, {}, played_);
  }

 private:
  const Content& content_;
  Career career_;
  int played_ = 0;
};

}  // namespace srps::bench
