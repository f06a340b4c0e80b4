#pragma once

#include "classic/content/content.h"
#include "json/archive.h"

// Each reads the file of data/ of its name, once the effects and the roster are in.
namespace srps {

void readAchievements(Archive& archive, Content& content);
void readCodex(Archive& archive, Content& content);
void readSideGames(Archive& archive, Content& content);

}  // namespace srps
