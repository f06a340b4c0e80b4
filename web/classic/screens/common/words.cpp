#include "classic/screens/common/words.h"

#include "classic/content/placeholders.h"
#include "ui/text.h"

namespace srps::web::classic {

std::string withSign(int change) { return concat(change > 0 ? "+" : "", change); }

Colour colourOfChange(int change) {
  if (change == 0) return ink::plain;
  return change > 0 ? ink::good : ink::bad;
}

std::string seasonName(int season) { return tr("Season {season}", {{"season", season}}); }

std::string roundTitle(int round) { return tr("Round {round}", {{"round", round}}); }

std::string cityOf(const Persona& person) { return tr(messageOf(person.city)); }

std::string lineFor(const Content& content, const std::string& line, const Persona& player) {
  return tr(spokenLine(content, line, player.name));
}

std::string quotation(const std::string& words) {
  return trIn("quotation", R"("{words}")", {{"words", words}});
}

std::string scoreLine(const Score& score, Seat own) { return concat(score[own], "-", score[opposite(own)]); }

std::string finalScoreLine(const Score& score, MatchFormat format, Seat own) {
  return tr(finalScore(score, format, own));
}

std::string eloLine(EloMove move) {
  return concat(move.before, " → ", move.after, " (", withSign(move.change()), ")");
}

std::string bestOf(MatchFormat format) {
  return tr("Best of {rounds}", {{"rounds", format.winsNeeded * 2 - 1}});
}

std::string tournamentName(const CareerView& career, int tier) {
  return tr(fullNameOf(career.tournamentRules(tier)));
}

std::string placeName(int place) {
  if (place > 2) return tr(roundName(place));
  return place == 1 ? tr("Champion") : tr("Runner-up");
}

std::string finishName(const CareerView& career, const TournamentResult& result) {
  const TournamentRules& tournament = career.tournamentRules(result.tier);
  if (result.place > 2) return tr(roundName(tournament, result.place));
  const Message finish = result.place == 1 ? msg("{tournament} Champion") : msg("{tournament} Runner-up");
  return tr(finish.with({{"tournament", shortNameOf(tournament)}}));
}

}  // namespace srps::web::classic
