#include "classic/records/captions.h"

#include "core/text.h"

namespace srps {

std::string stageOf(const CareerView& career) {
  if (career.progress().phase != CareerPhase::Finished)
    return concat("Season ", career.progress().season, " of ", career.seasons());
  return career.honours().inducted ? "Hall of Famer" : "Retired";
}

std::string ratingLine(const CareerView& career, CompetitorId id) {
  return concat("Elo ", career.elo(id), ", rank ", career.rank(id));
}

std::string rulesOf(const Chronicle& chronicle) {
  const CareerView career = chronicle.view();
  return chronicle.content().difficultyGlossary[career.difficulty()].name +
         (career.hasRulePack() ? ", custom" : "");
}

}  // namespace srps
