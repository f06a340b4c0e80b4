#include "text/language.h"

namespace srps {

// NOLINTNEXTLINE(misc-no-recursion): as deep as a sentence
std::string Language::say(const Message& message) const {
  if (message.empty()) return "";
  const Message::Parts& parts = message.parts();
  std::vector<Value> values;
  values.reserve(parts.fillings.size());
  for (const auto& [name, value] : parts.fillings) {
    if (const int* number = std::get_if<int>(&value)) {
      values.push_back({name, *number});
    } else {
      values.push_back({name, say(std::get<Message>(value))});
    }
  }
  const std::string text = parts.isVerbatim ? parts.pattern : format(parts.context, parts.pattern, values);
  return parts.isCapitalised ? withCapital(text) : text;
}

}  // namespace srps
