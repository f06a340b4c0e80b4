#pragma once

#include <string>

#include "classic/career/view.h"
#include "core/text.h"
#include "gfx/colour.h"
#include "classic/match/narration.h"
#include "classic/save/career_file.h"

// How numbers and names are worded on every screen.
namespace srps::web {

/// "+12", "-7" or "0"
std::string withSign(int change);
Colour colourOfChange(int change);
/// "1st", "22nd"
std::string ordinal(int place);
/// "1 point", "5 points"
std::string counted(int count, std::string_view noun);
/// "3-1", the player's first.
std::string scoreLine(const Score& score);
/// "1000 → 1048 (+48)"
std::string eloLine(EloMove move);
/// "Best of 5"
std::string bestOf(MatchFormat format);
/// "Local Championship"
std::string tournamentName(const CareerView& career, int tier);
/// "Season 3 of 10", "Retired"
std::string stageOf(const CareerView& career);
/// "Hard", "Normal, custom"
std::string rulesOf(const CareerFile& file);
/// "Champion", "Runner-up", or the round that was lost.
std::string placeName(int place);
/// "Regional runner-up", "National Elite Eight"
std::string finishName(const CareerView& career, const TournamentResult& result);

}  // namespace srps::web
