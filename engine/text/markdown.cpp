#include "text/markdown.h"

namespace srps {

std::string asMarkdownText(std::string_view text) {
  std::string escaped;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    // Some viewers make links of bare addresses, which a full stop or a colon before a letter gives away.
    const bool isInAddress = (letter == '.' || letter == ':') && at + 1 < text.size() && text[at + 1] != ' ';
    if (isInAddress || std::string_view(R"(\`*_[]<>#|~&$@)").find(letter) != std::string_view::npos)
      escaped += '\\';
    escaped += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
  }
  return escaped;
}

}  // namespace srps
