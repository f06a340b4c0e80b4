#include "classic/content/load_side_games.h"

#include "classic/content/common_codecs.h"

namespace srps {

using namespace codec;

void readSideGames(Archive& archive, Content& content) {
  archive.field("taunts", content.taunts, forEachName(wording));
  Archive challenge = archive.member("challenge");
  challenge.field("points", content.challenge.points, count);
  challenge.field("items", content.challenge.items, listOf(name));
  challenge.field("levels", content.challenge.levels, listOf(Between{1, 5}, 1, 6));
  challenge.field("venue", content.challenge.venue, Between{1, 5});
  Archive sparring = archive.member("sparring");
  sparring.field("opponent", content.sparring.opponent, idIn(content.roster));
  sparring.field("winsNeeded", content.sparring.winsNeeded, Between{1, 9});
  Archive exhibition = archive.member("exhibition");
  exhibition.field("opponent", content.exhibition.opponent, idIn(content.roster));
  exhibition.field("skills", content.exhibition.skills, listOf(skillIn(content)));
  exhibition.field("items", content.exhibition.items, listOf(powerupIn(content)));
}

}  // namespace srps
