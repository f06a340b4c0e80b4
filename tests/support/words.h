#pragma once

#include "english/english.h"

namespace srps::test {

inline std::vector<std::string> allInEnglish(const std::vector<Message>& messages) {
  std::vector<std::string> said;
  said.reserve(messages.size());
  for (const Message& message : messages) said.push_back(inEnglish(message));
  return said;
}

inline void replaceAll(std::string& text, std::string_view old, std::string_view replacement) {
  for (std::size_t at = text.find(old); at != std::string::npos; at = text.find(old, at + replacement.size()))
    text.replace(at, old.size(), replacement);
}

}  // namespace srps::test
