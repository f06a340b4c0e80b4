#include "classic/records/captions.h"

namespace srps {

Message stageOf(const CareerView& career) {
  if (career.progress().phase != CareerPhase::Finished)
    return msg("Season {season} of {seasons}",
               {{"season", career.progress().season}, {"seasons", career.seasons()}});
  return career.honours().inducted ? msg("Hall of Famer") : msg("Retired");
}

Message ratingLine(const CareerView& career, CompetitorId id) {
  return msg("Elo {elo}, rank {rank}", {{"elo", career.elo(id)}, {"rank", career.rank(id)}});
}

Message rulesOf(const Chronicle& chronicle) {
  const CareerView career = chronicle.view();
  const Message& difficulty = chronicle.content().difficultyGlossary[career.difficulty()].name;
  return career.hasRulePack() ? msg("{difficulty}, custom", {{"difficulty", difficulty}}) : difficulty;
}

}  // namespace srps
