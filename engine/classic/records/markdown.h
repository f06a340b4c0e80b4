#pragma once

#include "classic/records/chronicle.h"
#include "text/language.h"

namespace srps {

/// What the replay of that match shows.
std::string matchAsMarkdown(const Language& language, const Chronicle& chronicle, int index);
std::string careerAsMarkdown(const Language& language, const Chronicle& chronicle);

}  // namespace srps
