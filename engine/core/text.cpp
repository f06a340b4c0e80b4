#include "core/text.h"

#include <charconv>
#include <memory>

#include <utf8/checked.h>

namespace srps {

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  if (text.empty()) return pieces;
  for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  pieces.push_back(text);
  return pieces;
}

std::string capitalised(std::string_view text) {
  std::string result(text);
  if (!result.empty() && result[0] >= 'a' && result[0] <= 'z') result[0] -= 'a' - 'A';
  return result;
}

std::optional<int> parseInt(std::string_view text) {
  int number = 0;
  const char* end = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, number);
  if (error != std::errc() || stop != end) return std::nullopt;
  return number;
}

std::optional<char32_t> takeCodePoint(std::string_view& text) {
  auto next = text.begin();
  try {
    const char32_t codePoint = utf8::next(next, text.end());
    text.remove_prefix(next - text.begin());
    return codePoint;
  } catch (const utf8::exception&) {
    text.remove_prefix(1);
    return std::nullopt;
  }
}

std::size_t charactersIn(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); takeCodePoint(text)) ++count;
  return count;
}

bool isValidUtf8(std::string_view text) { return utf8::is_valid(text.begin(), text.end()); }

}  // namespace srps
