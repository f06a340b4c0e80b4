#pragma once

#include <string>

#include "classic/career/view.h"
#include "classic/content/labels.h"
#include "classic/match/narration.h"
#include "classic/match/story.h"
#include "classic/records/captions.h"
#include "core/text.h"
#include "gfx/colour.h"
#include "platform/language.h"
#include "text/numbers.h"
#include "text/throws.h"

// How numbers and names are worded on every screen.
namespace srps::web::classic {

/// "+12", "-7" or "0"
std::string withSign(int change);
Colour colourOfChange(int change);
/// "Season 3"
std::string seasonName(int season);
/// "Round 2"
std::string roundTitle(int round);

std::string cityOf(const Persona& person);
/// One of a rival's lines, as it is said to that player.
std::string lineFor(const Content& content, const std::string& line, const Persona& player);
/// In quotation marks.
std::string quotation(const std::string& words);
/// "3-1", with that seat's first.
std::string scoreLine(const Score& score, Seat own = playerSeat);
/// Of a finished match: its score, or "KO".
std::string finalScoreLine(const Score& score, MatchFormat format, Seat own = playerSeat);
/// "1000 → 1048 (+48)"
std::string eloLine(EloMove move);
/// "Best of 5"
std::string bestOf(MatchFormat format);
/// "Local Championship"
std::string tournamentName(const CareerView& career, int tier);
/// "Champion", "Runner-up", or the round that was lost.
std::string placeName(int place);
/// "Regional runner-up", "National Elite Eight"
std::string finishName(const CareerView& career, const TournamentResult& result);

}  // namespace srps::web::classic
