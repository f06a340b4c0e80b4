#include "classic/screens/common/words.h"

#include "ui/text.h"

namespace srps::web {

std::string withSign(int change) { return concat(change > 0 ? "+" : "", change); }

Colour colourOfChange(int change) {
  if (change == 0) return ink::plain;
  return change > 0 ? ink::good : ink::bad;
}

std::string ordinal(int place) {
  const int unit = place % 100 / 10 == 1 || place % 10 > 3 ? 0 : place % 10;
  return concat(place, std::array{"th", "st", "nd", "rd"}[unit]);
}

std::string counted(int count, std::string_view noun) {
  const char* plural = noun.ends_with("ch") ? "es" : "s";
  return concat(count, " ", noun, count == 1 ? "" : plural);
}

std::string scoreLine(const Score& score) { return concat(score[playerSeat], "-", score[rivalSeat]); }

std::string eloLine(EloMove move) {
  return concat(move.before, " → ", move.after, " (", withSign(move.change()), ")");
}

std::string bestOf(MatchFormat format) { return concat("Best of ", format.winsNeeded * 2 - 1); }

std::string tournamentName(const CareerView& career, int tier) {
  return career.tournamentRules(tier).name + " Championship";
}

std::string stageOf(const CareerView& career) {
  if (career.progress().phase != CareerPhase::Finished)
    return concat("Season ", career.progress().season, " of ", career.seasons());
  return career.honours().inducted ? "Hall of Famer" : "Retired";
}

std::string rulesOf(const CareerFile& file) {
  const Identity& identity = file.career.identity;
  return file.content().difficultyGlossary[identity.difficulty].name +
         (identity.rulePack.empty() ? "" : ", custom");
}

std::string placeName(int place) {
  if (place > 2) return roundName(place);
  return place == 1 ? "Champion" : "Runner-up";
}

std::string finishName(const CareerView& career, const TournamentResult& result) {
  return concat(career.tournamentRules(result.tier).name, " ", placeName(result.place));
}

}  // namespace srps::web
