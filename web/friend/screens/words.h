#pragma once

#include "friend/screens/friend.h"
#include "platform/language.h"

namespace srps::web::versus {

/// "Crews of 2, best of three"
Message termsText(const MatchTerms& terms);
/// "10 minutes a move"
Message paceText(const Rulebook& book, Pace pace);
/// "3 days", "5 hours" or "9 minutes", rounded up.
Message lengthOfTime(double seconds);
/// In a few words, for the title and the lobby.
Message standingText(const LinkRecord& link);
/// What relays learn. It is shown before any is contacted.
Message relayNotice();
/// It reads the same from either side.
Message accountOf(const Match& match, int round, const Per<Party, std::string>& players);
/// "Ann 1, Bo 0"
Message scoreText(const Match& match, const Per<Party, std::string>& players);

}  // namespace srps::web::versus
