#pragma once

#include "classic/content/content.h"
#include "json/archive.h"

// Which placeholders each text of a rule pack may hold. A check is given a part of the pack that has been
// read already, and throws DataError.
namespace srps {

void checkTuningPlaceholders(Archive& tuning);
void checkRivalPlaceholders(Archive& rival, const Content& content);
/// {points} and {skill} have values only in the beats whose `original` lines hold them.
void checkBeatPlaceholders(Archive& beat, const Content& content, const CoachBeat& original);

/// Takes the braces off any that a stored pack has put in the name of a rival, a city or a tournament.
void removePlaceholdersFromNames(Content& content);

}  // namespace srps
