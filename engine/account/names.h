#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "json/archive.h"
#include "text/refusal.h"

namespace srps {

inline constexpr int maxNameLength = 16;
/// Room for sixteen of the longest emoji, but not for a letter under a thousand accents.
inline constexpr std::size_t maxNameBytes = 1024;

/// A typed name, as the platform's Unicode tables see it.
struct Name {
  std::string text;    ///< trimmed and composed: what is stored and shown
  std::string folded;  ///< the same for any two names that differ only in case or normalisation
  int length = 0;      ///< in characters as a person counts them
};

using NameReader = Name (*)(const std::string& typed);

/// Whether it is text that a save can hold as a name.
bool isShowable(std::string_view text);

Verdict checkUsername(const Name& name);
Verdict checkCharacterName(const Name& name);

namespace codec {
void storedName(Archive& archive, std::string& text);
}

}  // namespace srps
