#pragma once

#include "account/player_save.h"
#include "classic/side_games/side_games.h"

namespace srps {

using SideGamesSave = PlayerSave<SideGames>;

const PlayerSaveKind<SideGames>& sideGamesKind();

}  // namespace srps
