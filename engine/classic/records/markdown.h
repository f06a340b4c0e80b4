#pragma once

#include "classic/records/chronicle.h"
#include "text/language.h"

namespace srps {

/// Any text at all, as Markdown that shows it as it is, on one line.
std::string asMarkdownText(std::string_view text);

/// What the replay of that match shows.
std::string matchAsMarkdown(const Language& language, const Chronicle& chronicle, int index);
std::string careerAsMarkdown(const Language& language, const Chronicle& chronicle);

}  // namespace srps
