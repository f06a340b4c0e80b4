#include "json/handwriting.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace srps {
namespace {

char lowered(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Just past the comment that starts at `at`; `at` itself if none does, or if it is never closed.
std::size_t endOfComment(std::string_view json, std::size_t at) {
  if (json.substr(at, 2) == "//") return std::min(json.find('\n', at), json.size());
  const std::size_t close = json.substr(at, 2) == "/*" ? json.find("*/", at + 2) : std::string_view::npos;
  return close != std::string_view::npos ? close + 2 : at;
}

std::size_t closingQuote(std::string_view json, std::size_t opening) {
  std::size_t at = opening + 1;
  while (at < json.size() && json[at] != '"') at += json[at] == '\\' ? 2 : 1;
  return at;
}

}  // namespace

std::string asStrictJson(std::string json) {
  std::size_t lastToken = 0;
  for (std::size_t at = 0; at < json.size(); ++at) {
    const std::size_t end = endOfComment(json, at);
    if (end == at && json[at] == '/') break;  // the parser will stop here too
    for (std::size_t inside = at; inside < end; ++inside) json[inside] = json[inside] == '\n' ? '\n' : ' ';
    if (std::string_view(" \t\r\n").find(json[at]) != std::string_view::npos) continue;
    if ((json[at] == ']' || json[at] == '}') && json[lastToken] == ',') json[lastToken] = ' ';
    lastToken = at;
    if (json[at] == '"') at = closingQuote(json, at);
  }
  return json;
}

std::string_view wordAfterKey(std::string_view brokenJson, std::string_view key) {
  constexpr std::string_view quotesAndSpaces = "\"'“”‘’ \t\r\n";
  const auto trimmed = [&](std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(quotesAndSpaces), text.size()));
  };
  for (std::size_t at = brokenJson.find(key); at != std::string_view::npos;
       at = brokenJson.find(key, at + 1)) {
    const std::string_view afterKey = trimmed(brokenJson.substr(at + key.size()));
    if (!afterKey.starts_with(':')) continue;
    const std::string_view value = trimmed(afterKey.substr(1));
    return value.substr(0, std::min(value.find_first_of(quotesAndSpaces), value.find_first_of(",}")));
  }
  return "";
}

int editDistance(std::string_view one, std::string_view other) {
  constexpr std::size_t longest = 64;
  other = other.substr(0, longest);
  std::array<int, longest + 1> row{};
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : one.substr(0, longest)) {
    int diagonal = row[0]++;
    for (std::size_t at = 0; at < other.size(); ++at) {
      const int changed = diagonal + (lowered(letter) == lowered(other[at]) ? 0 : 1);
      diagonal = row[at + 1];
      row[at + 1] = std::min({changed, row[at] + 1, row[at + 1] + 1});
    }
  }
  return row[other.size()];
}

std::string_view nearestName(std::string_view text, std::span<const std::string_view> names) {
  return *std::ranges::min_element(names, {},
                                   [text](std::string_view name) { return editDistance(text, name); });
}

}  // namespace srps
