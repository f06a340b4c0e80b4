#pragma once

#include "content/content.h"
#include "json/archive.h"

// The records that both data/ and rule packs hold.
namespace srps {

void describeTuning(Archive& archive, Content& content);
void describeRival(Archive& archive, const Content& content, Rival& rival);
void describeBeat(Archive& archive, CoachBeat& beat);

/// Throws DataError, blaming that file, if some tournament has too few rivals to draw from.
void checkFields(const Content& content, std::string_view fileName);

}  // namespace srps
