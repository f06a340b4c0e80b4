#include "json/handwriting.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace srps {
namespace {

char lowered(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Just past the comment that starts at `at`; `at` itself if none does.
std::size_t endOfComment(std::string_view json, std::size_t at) {
  if (json.substr(at, 2) == "//") return std::min(json.find_first_of("\r\n", at), json.size());
  if (json.substr(at, 2) != "/*") return at;
  return std::min(json.find("*/", at + 2), json.size() - 2) + 2;
}

std::size_t closingQuote(std::string_view json, std::size_t opening) {
  std::size_t at = opening + 1;
  while (at < json.size() && json[at] != '"') at += json[at] == '\\' ? 2 : 1;
  return at;
}

}  // namespace

std::size_t nextToken(std::string_view json, std::size_t at) {
  for (at = json.find_first_not_of(" \t\r\n", at); at < json.size();
       at = json.find_first_not_of(" \t\r\n", at)) {
    const std::size_t end = endOfComment(json, at);
    if (end == at) return json[at] == '"' ? closingQuote(json, at) : at;
    at = end;
  }
  return json.size();
}

std::string withoutTrailingCommas(std::string json) {
  for (std::size_t last = 0, at = nextToken(json, 0); at < json.size();
       last = at, at = nextToken(json, at + 1)) {
    if ((json[at] == ']' || json[at] == '}') && json[last] == ',') json[last] = ' ';
  }
  return json;
}

std::string_view wordAfterKey(std::string_view brokenJson, std::string_view key) {
  constexpr std::string_view quotesAndSpaces = "\"'“”‘’ \t\r\n";
  const auto trimmed = [&](std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(quotesAndSpaces), text.size()));
  };
  for (std::size_t at = 0, stringEnd = 0; at < brokenJson.size(); ++at) {
    if (at >= stringEnd && brokenJson[at] == '"') stringEnd = closingQuote(brokenJson, at) + 1;
    if (at >= stringEnd) at = std::max(endOfComment(brokenJson, at), at + 1) - 1;
    if (!brokenJson.substr(at).starts_with(key)) continue;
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
