#include "friend/match/ending.h"

namespace srps::versus {

Message causeOf(const Ending& ending, const Per<Party, std::string>& players) {
  constexpr Per<Ground, Phrase> causes{{
      msg("{winner} beat {loser}."),
      msg("{loser} gave up."),
      msg("{loser} did not move in time, and forfeits."),
      msg("{loser}'s game showed a choice that was not the one it had sealed, and forfeits."),
      msg("{loser}'s game made a move that the rules do not allow, and forfeits."),
      msg("{loser}'s game changed what it had already sent, and forfeits."),
      msg("{loser}'s game sent more than any match needs, and forfeits."),
      msg("{loser}'s game sent something that is no move, and forfeits."),
      msg("{loser}'s game called time before it was up, and forfeits."),
      msg("This match has other rules than this version of the game, so it is void. Once both games are up "
          "to date, start another."),
      msg("The two games no longer agree on what has happened, so the match is void."),
      msg("The match was called off before it began."),
      msg("This match is full: someone else took the seat."),
  }};
  if (ending.loser)
    return Message(causes[ending.ground])
        .with({{"loser", players[*ending.loser]}, {"winner", players[rivalOf(*ending.loser)]}});
  if (ending.ground >= Ground::OtherRules) return causes[ending.ground];
  return msg("Both sides fell too often to part them, so the match is drawn.");
}

}  // namespace srps::versus
