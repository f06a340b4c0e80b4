#include "classic/screens/common/words.h"

#include "ui/text.h"

namespace srps::web::classic {

std::string withSign(int change) { return concat(change > 0 ? "+" : "", change); }

Colour colourOfChange(int change) {
  if (change == 0) return ink::plain;
  return change > 0 ? ink::good : ink::bad;
}

std::string ordinal(int place) {
  const int unit = place % 100 / 10 == 1 || place % 10 > 3 ? 0 : place % 10;
  return concat(place, std::array{"th", "st", "nd", "rd"}[unit]);
}

std::string scoreLine(const Score& score, Seat own) { return concat(score[own], "-", score[opposite(own)]); }

std::string eloLine(EloMove move) {
  return concat(move.before, " → ", move.after, " (", withSign(move.change()), ")");
}

std::string bestOf(MatchFormat format) { return concat("Best of ", format.winsNeeded * 2 - 1); }

std::string tournamentName(const CareerView& career, int tier) {
  return career.tournamentRules(tier).name + " Championship";
}

std::string placeName(int place) {
  if (place > 2) return roundName(place);
  return place == 1 ? "Champion" : "Runner-up";
}

std::string finishName(const CareerView& career, const TournamentResult& result) {
  return concat(career.tournamentRules(result.tier).name, " ", placeName(result.place));
}

}  // namespace srps::web::classic
