#pragma once

#include <string>
#include <string_view>

namespace srps {

/// Any text at all, as Markdown that shows it as it is, on one line.
std::string asMarkdownText(std::string_view text);

}  // namespace srps
