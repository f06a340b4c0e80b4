#pragma once

#include "json/archive.h"
#include "classic/side_games/side_games.h"

namespace srps::codec {

void sideGames(Archive& archive, SideGames& games);

/// Only reads. The device's one daily record: its latest attempt, and its streak as a length and a last day.
void sharedDaily(Archive& archive, SideGames& games);

}  // namespace srps::codec
