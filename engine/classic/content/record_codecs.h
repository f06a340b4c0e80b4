#pragma once

#include "classic/content/content.h"
#include "json/archive.h"

// The records that both data/ and rule packs hold. They are defined in tuning_codec.cpp and cast_codecs.cpp.
namespace srps {

void describeTuning(Archive& archive, Content& content);
void describeRival(Archive& archive, const Content& content, Rival& rival);
void describeBeat(Archive& archive, CoachBeat& beat);

/// Throws DataError, blaming that file, if some tournament has too few rivals to draw from.
void checkFieldsCanBeFilled(const Content& content, std::string_view fileName);

}  // namespace srps
